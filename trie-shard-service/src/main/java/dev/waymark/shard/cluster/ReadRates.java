package dev.waymark.shard.cluster;

import dev.waymark.common.typeahead.text.Buckets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/// Turns counts of reads into rates, averaged exponentially. Such an average is linear, so when a
/// bucket's reads shift from one node to another, the sum of their rates stays as it was.
final class ReadRates {

  private final double windowSeconds;
  private double[] counts = new double[Buckets.COUNT];
  private long countedNanos;
  private volatile double[] rates = new double[Buckets.COUNT];

  ReadRates(Duration window, long nowNanos) {
    windowSeconds = window.toMillis() / 1e3;
    countedNanos = nowNanos;
  }

  /// One thread at a time may call this.
  ///
  /// @param totals by bucket, all reads so far
  void update(double[] totals, long nowNanos) {
    double seconds = Math.max(1, nowNanos - countedNanos) / 1e9;
    double kept = Math.exp(-seconds / windowSeconds);
    double[] next = rates.clone();
    Arrays.setAll(
        next,
        bucket -> kept * next[bucket] + (1 - kept) * (totals[bucket] - counts[bucket]) / seconds);
    rates = next;
    counts = totals;
    countedNanos = nowNanos;
  }

  /// By bucket, to a thousandth of a read a second.
  List<Double> perSecond() {
    return Arrays.stream(rates).map(rate -> Math.rint(rate * 1e3) / 1e3).boxed().toList();
  }
}
