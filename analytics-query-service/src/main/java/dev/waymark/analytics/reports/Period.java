package dev.waymark.analytics.reports;

/// One of a report's date ranges, or of a real-time report's ranges of minutes.
///
/// @param firstMicros with `lastMicros`, narrows the days to some time in them
public record Period(String name, int firstDay, int lastDay, long firstMicros, long lastMicros) {

  public static Period ofDays(String name, int firstDay, int lastDay) {
    return new Period(name, firstDay, lastDay, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  public boolean has(int day) {
    return day >= firstDay && day <= lastDay;
  }

  boolean isWholeDays() {
    return firstMicros == Long.MIN_VALUE;
  }
}
