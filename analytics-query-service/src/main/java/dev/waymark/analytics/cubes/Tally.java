package dev.waymark.analytics.cubes;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/// The measures of some facts, or of some rows of a cube, as they are gathered.
///
/// Clients and sessions do not add up across rows or days, so each such measure is a HyperLogLog
/// sketch (Flajolet and others, 2007) with 2^14 registers. Merging two takes the larger of each
/// register, and gives the sketch that all their members would have given. The standard error is
/// 1.04 / √2^14, or 0.81%; up to about 1,500 members a sketch lists their hashes, and is all but
/// exact. Counters are whole numbers in doubles: exact up to 2^53, and never overflowing.
public abstract sealed class Tally permits Sum, NewRow {
  public static final double SKETCH_ERROR = 0.0081;

  static final int PRECISION = 14;

  final double[] counts = new double[Measure.COUNTS.size()];
  final Map<String, double[]> amounts = new HashMap<>(0);

  /// Adds a sketch in DataSketches' compact form.
  abstract void merge(Measure measure, ByteBuffer sketch);

  void add(Cell cell) {
    addAll(cell.counts(), counts);
    cell.amounts().forEach(this::add);
  }

  void add(String currency, double[] added) {
    addAll(added, amounts.computeIfAbsent(currency, _ -> new double[added.length]));
  }

  static void addAll(double[] added, double[] sums) {
    for (int index = 0; index < added.length; index++) {
      sums[index] += added[index];
    }
  }
}
