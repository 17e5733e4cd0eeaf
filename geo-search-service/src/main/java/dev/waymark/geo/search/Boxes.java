package dev.waymark.geo.search;

/// For each node of a [Cell]'s tree, the box around its rows and their best ratings.
///
/// A bound is computed by the same steps as the distance of a row, on coordinates that some row
/// has. Rounding therefore never puts a row outside its node's bounds.
final class Boxes {
  private static final int MIN_EAST = 0;
  private static final int MIN_NORTH = 1;
  private static final int MIN_UP = 2;
  private static final int MAX_EAST = 3;
  private static final int MAX_NORTH = 4;
  private static final int MAX_UP = 5;
  private static final int MAX_RATING = 6;
  private static final int MAX_TEMPERED = 7;
  private static final int FIELDS = 8;

  private final double[] values;

  Boxes(double[] east, double[] north, double[] up, double[] ratings, double[] tempered) {
    int rows = east.length;
    int leaves = 1;
    while (Math.ceilDiv(rows, leaves) > Cell.LEAF_SIZE) {
      leaves *= 2;
    }
    values = new double[FIELDS * (2 * leaves - 1)];
    if (rows > 0) {
      fit(new double[][] {east, north, up, east, north, up, ratings, tempered}, 0, 0, rows);
    }
  }

  static int middle(int from, int to) {
    return from + (to - from) / 2;
  }

  /// Takes the column behind each field.
  private void fit(double[][] columns, int node, int from, int to) {
    for (int field = 0; field < FIELDS; field++) {
      double extreme = columns[field][from];
      for (int row = from; row < to; row++) {
        extreme =
            field < MAX_EAST
                ? Math.min(extreme, columns[field][row])
                : Math.max(extreme, columns[field][row]);
      }
      values[FIELDS * node + field] = extreme;
    }
    if (to - from > Cell.LEAF_SIZE) {
      fit(columns, 2 * node + 1, from, middle(from, to));
      fit(columns, 2 * node + 2, middle(from, to), to);
    }
  }

  /// No row's squared distance from the point is less.
  double nearest(int node, Vector point) {
    int at = FIELDS * node;
    return square(
        gap(point.x(), values[at + MIN_EAST], values[at + MAX_EAST]),
        gap(point.y(), values[at + MIN_NORTH], values[at + MAX_NORTH]),
        gap(point.z(), values[at + MIN_UP], values[at + MAX_UP]));
  }

  /// No row's is more.
  double farthest(int node, Vector point) {
    int at = FIELDS * node;
    return square(
        Math.max(point.x() - values[at + MIN_EAST], values[at + MAX_EAST] - point.x()),
        Math.max(point.y() - values[at + MIN_NORTH], values[at + MAX_NORTH] - point.y()),
        Math.max(point.z() - values[at + MIN_UP], values[at + MAX_UP] - point.z()));
  }

  double bestRating(int node) {
    return values[FIELDS * node + MAX_RATING];
  }

  double bestTempered(int node) {
    return values[FIELDS * node + MAX_TEMPERED];
  }

  static double square(double x, double y, double z) {
    return x * x + y * y + z * z;
  }

  private static double gap(double coordinate, double min, double max) {
    return Math.max(0, Math.max(min - coordinate, coordinate - max));
  }
}
