package dev.waymark.analytics.store;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/// One version of a site's day: a stack of immutable layers, bottom first.
///
/// A layer holds the facts that were new or had changed, and hides their earlier forms in the
/// layers below. Its part of a cube holds the difference that it makes: counters to add, which may
/// be negative, and members for the sketches. So a few new events cost a small layer, whatever the
/// size of the day. As in a log-structured merge tree, a new layer absorbs those below it that are
/// not much larger, which keeps the stack's height logarithmic.
///
/// @param number the days since 1970-01-01
public record Day(int number, List<Layer> layers) {

  public static int numberOf(Instant time, ZoneId zone) {
    return (int) LocalDate.ofInstant(time, zone).toEpochDay();
  }

  public LocalDate date() {
    return LocalDate.ofEpochDay(number);
  }

  public long events() {
    return layers.isEmpty() ? 0 : layers.getLast().dayEvents();
  }

  /// Whether the cube has been counted, or left out, in every layer.
  public boolean knows(String cube) {
    return layers.stream().allMatch(layer -> layer.cubes().containsKey(cube));
  }

  /// The cube's rows in all layers. Empty if the day cannot be answered from it.
  public OptionalLong rowsOf(String cube) {
    long sum = 0;
    for (Layer layer : layers) {
      int rows = layer.cubes().getOrDefault(cube, Layer.LEFT_OUT);
      if (rows == Layer.LEFT_OUT) {
        return OptionalLong.empty();
      }
      sum += rows;
    }
    return OptionalLong.of(sum);
  }

  public boolean isBuiltFor(Set<String> keyEvents) {
    return layers.stream().allMatch(layer -> keyEvents.equals(layer.keyEvents()));
  }
}
