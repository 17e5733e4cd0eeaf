package dev.waymark.analytics.terms;

/// A figure that a report shows for each row.
public record Metric(String name, Type type, Formula formula) {
  /// What the Data API calls it, after `TYPE_`.
  public enum Type {
    INTEGER,
    FLOAT,
    SECONDS,
    CURRENCY
  }
}
