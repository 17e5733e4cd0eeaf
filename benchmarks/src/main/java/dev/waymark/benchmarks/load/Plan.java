package dev.waymark.benchmarks.load;

import java.time.Duration;
import java.util.OptionalDouble;

/// One spell of load.
///
/// @param connections each carries one request at a time
/// @param rate requests a second; if empty, each connection sends as soon as it has been answered
public record Plan(int connections, Duration duration, OptionalDouble rate) {
  public Plan {
    if (connections < 1 || !duration.isPositive() || rate.orElse(1) <= 0) {
      throw new IllegalArgumentException("Connections, duration and rate must be more than 0");
    }
  }

  public static Plan flatOut(int connections, Duration duration) {
    return new Plan(connections, duration, OptionalDouble.empty());
  }

  public Plan at(double fixedRate) {
    return new Plan(connections, duration, OptionalDouble.of(fixedRate));
  }

  /// When the request with this index is due, in nanoseconds from the start.
  ///
  /// At a fixed rate that does not depend on the answers. Latency counts from this moment, so a
  /// stall is charged to every request that it delays, not only to those that were on the wire.
  long dueNanos(long index, long nowNanos) {
    return rate.isPresent() ? (long) (index * 1e9 / rate.getAsDouble()) : nowNanos;
  }
}
