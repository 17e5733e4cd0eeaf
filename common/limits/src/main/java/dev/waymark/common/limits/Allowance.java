package dev.waymark.common.limits;

/// A token bucket, kept as a single time (the generic cell rate algorithm).
///
/// Each token adds 1 ÷ rate seconds of debt, time pays it off, and a request is refused if the debt
/// would pass burst ÷ rate. The decision never waits for Redis. Instead, after each fiftieth of a
/// burst the instance reports what it has let through, and adopts the debt of all instances. So
/// most visitors never cost a call to Redis, and what slips through between reports is still owed.
public final class Allowance {
  private static final int REPORTS_PER_BURST = 50;

  private final String name;
  private final long costNanos;
  private final long maxDebtNanos;
  private long paidOffAtNanos;
  private long unreportedNanos;
  private boolean reportQueued;

  /// @param name is the same in all instances
  /// @param rate in tokens a second
  public Allowance(String name, double rate, int burst, long nowNanos) {
    this.name = name;
    costNanos = Math.round(1e9 / rate);
    maxDebtNanos = costNanos * burst;
    paidOffAtNanos = nowNanos;
  }

  String name() {
    return name;
  }

  /// Takes tokens and returns 0, or returns for how many nanoseconds there will be too few.
  public synchronized long take(int tokens, long nowNanos) {
    long debt = Math.max(paidOffAtNanos - nowNanos, 0) + tokens * costNanos;
    if (debt > maxDebtNanos) {
      return debt - maxDebtNanos;
    }
    paidOffAtNanos = nowNanos + debt;
    unreportedNanos += tokens * costNanos;
    return 0;
  }

  public synchronized int tokensLeft(long nowNanos) {
    return (int)
        (Math.clamp(maxDebtNanos - (paidOffAtNanos - nowNanos), 0, maxDebtNanos) / costNanos);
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
