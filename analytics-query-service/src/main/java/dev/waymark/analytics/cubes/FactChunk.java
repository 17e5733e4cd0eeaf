package dev.waymark.analytics.cubes;

import java.util.List;
import java.util.stream.Stream;
import org.duckdb.DuckDBDataChunkReader;
import org.jspecify.annotations.Nullable;

/// A few thousand facts, with just what a [CubeCounter] needs of them. It is filled again and
/// again.
final class FactChunk {
  private static final int CAPACITY = 2_048;

  /// What [#read] expects, before any other columns.
  static final List<String> COLUMNS =
      Stream.concat(
              Stream.of("sign::double", "client_key", "session", "currency"),
              Stream.of(Measure.COUNTS, Measure.AMOUNTS, Measure.SKETCHED)
                  .flatMap(List::stream)
                  .map(Measure::sql))
          .toList();

  private static final int FIRST_COUNT = 4;
  private static final int FIRST_AMOUNT = FIRST_COUNT + Measure.COUNTS.size();
  private static final int FIRST_CONDITION = FIRST_AMOUNT + Measure.AMOUNTS.size();

  int size;
  final long[] clients = new long[CAPACITY];
  final long[] sessions = new long[CAPACITY];
  final double[][] counts = new double[CAPACITY][Measure.COUNTS.size()];
  final double[][] amounts = new double[CAPACITY][Measure.AMOUNTS.size()];

  /// Null for a fact without amounts.
  final @Nullable String[] currencies = new String[CAPACITY];

  /// A bit for each of [Measure#SKETCHED] that the fact belongs in. One that is taken back has
  /// none.
  final int[] memberships = new int[CAPACITY];

  void read(DuckDBDataChunkReader chunk) {
    size = (int) chunk.rowCount();
    for (int row = 0; row < size; row++) {
      double sign = chunk.vector(0).getDouble(row);
      clients[row] = chunk.vector(1).getLong(row);
      sessions[row] = chunk.vector(2).getLong(row);
      readNumbers(chunk, row, FIRST_COUNT, sign, counts[row]);
      currencies[row] =
          readNumbers(chunk, row, FIRST_AMOUNT, sign, amounts[row])
              ? chunk.vector(3).getString(row)
              : null;
      memberships[row] = 0;
      for (int bit = 0; sign > 0 && bit < Measure.SKETCHED.size(); bit++) {
        memberships[row] |= chunk.vector(FIRST_CONDITION + bit).getBoolean(row) ? 1 << bit : 0;
      }
    }
  }

  /// Says whether any is not zero.
  private static boolean readNumbers(
      DuckDBDataChunkReader chunk, int row, int first, double sign, double[] target) {
    boolean any = false;
    for (int index = 0; index < target.length; index++) {
      target[index] = sign * chunk.vector(first + index).getDouble(row);
      any |= target[index] != 0;
    }
    return any;
  }
}
