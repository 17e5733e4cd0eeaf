package dev.waymark.e2e.faults;

import java.time.Duration;

/// One way to store something in Waymark and read it back. An item's versions count from 1.
interface Product {

  /// How long the contract lets a write take to show.
  Duration freshness();

  /// Whether the contract lets this write be sent again when its outcome is unknown.
  default boolean isRepeatable(int version) {
    return true;
  }

  /// Throws a [Refusal] unless it is acknowledged.
  void write(int item, int version);

  /// Is always repeatable.
  void delete(int item);

  /// What [#read] gives for a version.
  default String valueOf(int version) {
    return "v" + version;
  }

  /// Gives [History#NOTHING] for an item that is absent.
  String read(int item);

  /// Has what was written show sooner, where there is a way.
  default void hurry() {}

  default String name() {
    return getClass().getSimpleName();
  }
}
