package dev.waymark.gateway.limits;

/// One client's or key's token bucket, kept as a single time (the generic cell rate algorithm).
///
/// Each request adds 1 ÷ rate seconds of debt, time pays it off, and a request is refused if the
/// debt would pass burst ÷ rate. The decision never waits for Redis. Instead, after each fiftieth
/// of a burst the instance reports what it has let through, and adopts the debt of all instances.
/// So most visitors never cost a call to Redis, and what slips through between reports is still
/// owed.
final class Allowance {
  private static final int REPORTS_PER_BURST = 50;

  private final String name;
  private final long costNanos;
  private final long maxDebtNanos;
  private long paidOffAtNanos;
  private long unreportedNanos;
  private boolean reportQueued;

  Allowance(String name, double rate, int burst, long nowNanos) {
    this.name = name;
    costNanos = Math.round(1e9 / rate);
    maxDebtNanos = costNanos * burst;
    paidOffAtNanos = nowNanos;
  }

  String name() {
    return name;
  }

  /// Lets one request through and returns 0, or returns how many nanoseconds it came too early.
  synchronized long take(long nowNanos) {
    long debt = Math.max(paidOffAtNanos - nowNanos, 0) + costNanos;
    if (debt > maxDebtNanos) {
      return debt - maxDebtNanos;
    }
    paidOffAtNanos = nowNanos + debt;
    unreportedNanos += costNanos;
    return 0;
  }

  /// True once for each report that falls due.
  synchronized boolean claimReport() {
    boolean due = !reportQueued && unreportedNanos >= maxDebtNanos / REPORTS_PER_BURST;
    reportQueued |= due;
    return due;
  }

  /// The debt run up here since the last report. It is at most a burst: more than that took time to
  /// gather, in which the rest was paid off.
  synchronized long report() {
    long reported = Math.min(unreportedNanos, maxDebtNanos);
    unreportedNanos = 0;
    reportQueued = false;
    return reported;
  }

  /// Takes over the debt of all instances, as Redis gave it in answer to the last report.
  synchronized void adopt(long sharedDebtNanos, long nowNanos) {
    paidOffAtNanos =
        nowNanos + Math.max(paidOffAtNanos - nowNanos, sharedDebtNanos + unreportedNanos);
  }
}
