package dev.waymark.benchmarks.nearby;

import dev.waymark.benchmarks.load.Load;
import dev.waymark.common.places.geometry.GeoPoint;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;

/// A server that holds the businesses.
interface Finder {
  /// The distances of what it finds, in metres and in its order.
  List<Double> find(Question question, GeoPoint point) throws IOException, InterruptedException;

  /// Asks about each of the points once. They may be drawn on many threads at a time.
  Load load(Question question, Supplier<GeoPoint> points);

  /// The time at which it takes businesses to be open or not.
  default Instant time() {
    return Instant.now();
  }

  default boolean ranks() {
    return true;
  }
}
