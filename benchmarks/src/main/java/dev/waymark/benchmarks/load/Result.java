package dev.waymark.benchmarks.load;

import java.time.Duration;
import org.HdrHistogram.Histogram;

/// What one spell of load measured.
///
/// @param rate answers a second
public record Result(double rate, Duration p50, Duration p99) {
  static Result of(Histogram latencyNanos, long elapsedNanos) {
    return at(latencyNanos.getTotalCount() * 1e9 / elapsedNanos, latencyNanos);
  }

  public static Result at(double rate, Histogram latencyNanos) {
    return new Result(
        rate,
        Duration.ofNanos(latencyNanos.getValueAtPercentile(50)),
        Duration.ofNanos(latencyNanos.getValueAtPercentile(99)));
  }
}
