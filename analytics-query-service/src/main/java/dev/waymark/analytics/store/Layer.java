package dev.waymark.analytics.store;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// One Parquet file of a [Day]'s facts, and its parts of the cubes. A fact is an event together
/// with what has been worked out about its session. This record is stored as JSON.
///
/// @param rows in the file
/// @param lastMicros the time of its latest fact
/// @param dayEvents the events of the whole day, with this layer on top
/// @param keyEvents those that the site had when the facts were worked out; null if that varies
/// @param currencies in which its events state amounts
/// @param cubes the rows of each part, by the cube's name
public record Layer(
    long file,
    long rows,
    long lastMicros,
    long dayEvents,
    @Nullable Set<String> keyEvents,
    Set<String> currencies,
    Map<String, Integer> cubes,
    Instant builtAt) {

  /// In place of a part's rows: the day has no such cube, so reports read its facts.
  public static final int LEFT_OUT = -1;

  public Layer withCubes(Map<String, Integer> added) {
    var all = new HashMap<>(cubes);
    all.putAll(added);
    return new Layer(file, rows, lastMicros, dayEvents, keyEvents, currencies, all, builtAt);
  }
}
