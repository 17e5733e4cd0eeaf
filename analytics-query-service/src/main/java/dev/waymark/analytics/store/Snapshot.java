package dev.waymark.analytics.store;

import java.util.List;
import java.util.NavigableMap;
import java.util.Set;

/// A site's days at one moment.
///
/// @param pending the days that have events waiting in the inbox
public record Snapshot(NavigableMap<Integer, Day> days, Set<Integer> pending) {

  /// It has no layers if it has no events.
  public Day day(int number) {
    return days.getOrDefault(number, new Day(number, List.of()));
  }

  public List<Day> between(int first, int last) {
    return List.copyOf(days.subMap(first, true, last, true).values());
  }
}
