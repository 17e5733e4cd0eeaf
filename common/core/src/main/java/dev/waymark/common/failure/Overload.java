package dev.waymark.common.failure;

import java.util.concurrent.atomic.LongAdder;

/// The kinds of queue that refuse work when they are full. Each counts its refusals in this
/// service, which tells too much load from an outage: both reach the caller as 503.
@SuppressWarnings("ImmutableEnumChecker") // The count is no part of what a constant means.
public enum Overload {
  /// Requests at the gateway, for an operation whose service is behind.
  REQUESTS,
  /// Calls that one other instance has yet to answer.
  CALLS,
  /// Work that waits for PostgreSQL, Redis or Kafka.
  BATCHES,
  SEARCHES,
  EXPLORATIONS,
  /// Those closed to make room for others.
  CONNECTIONS;

  private final LongAdder refusals = new LongAdder();

  /// For a refusal that its maker sends itself.
  public void count() {
    refusals.increment();
  }

  public OverloadedException refuse(String message) {
    count();
    return new OverloadedException(message);
  }

  public long refusals() {
    return refusals.sum();
  }
}
