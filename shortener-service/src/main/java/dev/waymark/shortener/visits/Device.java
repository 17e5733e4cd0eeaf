package dev.waymark.shortener.visits;

/// What a visit came from. The order is part of a [VisitBatch]'s format.
public enum Device {
  DESKTOP,
  MOBILE,
  TABLET,
  /// A program such as `curl`, a television, or whatever does not say.
  OTHER
}
