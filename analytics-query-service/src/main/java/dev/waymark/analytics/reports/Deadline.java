package dev.waymark.analytics.reports;

import dev.waymark.common.failure.InvalidInputException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/// The time that a report has, from now.
final class Deadline {
  private final Duration allowed;
  private final long endNanos;

  Deadline(Duration allowed) {
    this.allowed = allowed;
    endNanos = System.nanoTime() + allowed.toNanos();
  }

  void check() {
    if (nanosLeft() < 0) {
      throw refusal();
    }
  }

  /// At least 1, or else it refuses.
  int secondsLeft() {
    check();
    return 1 + (int) TimeUnit.NANOSECONDS.toSeconds(Math.max(0, nanosLeft()));
  }

  boolean isHalfGone() {
    return nanosLeft() < allowed.toNanos() / 2;
  }

  InvalidInputException refusal() {
    return new InvalidInputException(
        "The report",
        "needs more than the %d seconds or the memory that it may take; ask for fewer days or dimensions"
            .formatted(allowed.toSeconds()));
  }

  private long nanosLeft() {
    return endNanos - System.nanoTime();
  }
}
