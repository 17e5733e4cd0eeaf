package dev.waymark.benchmarks.nearby;

import java.util.Locale;

/// A kind of search for ten businesses.
record Question(boolean ranked, double kilometers, World.Area area) {
  static final int SIZE = 10;

  double meters() {
    return 1000 * kilometers;
  }

  String name() {
    return String.format(
        Locale.ROOT,
        "%s, %s km, %s",
        ranked ? "ranked" : "nearest",
        kilometers,
        area.name().toLowerCase(Locale.ROOT));
  }
}
