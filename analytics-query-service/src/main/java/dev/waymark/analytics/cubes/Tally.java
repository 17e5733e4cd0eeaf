package dev.waymark.analytics.cubes;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.datasketches.hll.HllUnion;
import org.apache.datasketches.hll.TgtHllType;
import org.jspecify.annotations.Nullable;

/// The measures of some facts, or of some rows of a cube, as they are gathered.
///
/// Clients and sessions do not add up across rows or days, so each such measure is a HyperLogLog
/// sketch (Flajolet and others, 2007) with 2^14 registers. Merging two takes the larger of each
/// register, and gives the sketch that all their members would have given. The standard error is
/// 1.04 / √2^14, or 0.81%; up to about 1,500 members a sketch lists their hashes, and is all but
/// exact. Counters are whole numbers in doubles: exact up to 2^53, and never overflowing.
@SuppressWarnings("EnumOrdinal") // Each kind of measure is one run of the enum.
public sealed class Tally permits CubeCounter.Slot {
  public static final double SKETCH_ERROR = 0.0081;

  private static final int PRECISION = 14;
  private static final int FIRST_AMOUNT = Measure.AMOUNTS.getFirst().ordinal();
  private static final int FIRST_SKETCH = Measure.SKETCHED.getFirst().ordinal();

  final double[] counts = new double[Measure.COUNTS.size()];
  private final Map<String, double[]> amounts = new HashMap<>(0);
  private final @Nullable HllUnion[] sketches = new HllUnion[Measure.SKETCHED.size()];

  /// The figure so far.
  ///
  /// @param rates what a unit of each currency is worth; amounts in any other are left out
  public double valueOf(Measure measure, Map<String, Double> rates) {
    return switch (measure.kind()) {
      case COUNT -> counts[measure.ordinal()];
      case MONEY ->
          amounts.entrySet().stream()
              .mapToDouble(amount ->
                  amount.getValue()[measure.ordinal() - FIRST_AMOUNT]
                      * rates.getOrDefault(amount.getKey(), 0.0))
              .sum();
      case CLIENTS, SESSIONS -> {
        HllUnion sketch = sketches[measure.ordinal() - FIRST_SKETCH];
        // Unlike the usual estimate, this one does not depend on the order of merging.
        yield sketch == null ? 0 : sketch.getCompositeEstimate();
      }
    };
  }

  void add(Cell cell) {
    addAll(cell.counts(), counts);
    cell.amounts().forEach(this::add);
  }

  void add(String currency, double[] added) {
    addAll(added, amounts.computeIfAbsent(currency, _ -> new double[added.length]));
  }

  HllUnion unionOf(Measure measure) {
    int index = measure.ordinal() - FIRST_SKETCH;
    HllUnion union = sketches[index];
    if (union == null) {
      union = new HllUnion(PRECISION);
      sketches[index] = union;
    }
    return union;
  }

  Cell toCell(List<String> key) {
    return new Cell(key, counts, amounts);
  }

  /// At most 12 KB.
  byte[] sketchOf(Measure measure) {
    HllUnion union = sketches[measure.ordinal() - FIRST_SKETCH];
    return union == null ? new byte[0] : union.getResult(TgtHllType.HLL_6).toCompactByteArray();
  }

  private static void addAll(double[] added, double[] sums) {
    for (int index = 0; index < added.length; index++) {
      sums[index] += added[index];
    }
  }
}
