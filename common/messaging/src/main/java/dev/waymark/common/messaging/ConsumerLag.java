package dev.waymark.common.messaging;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;

/// How far the reader of a topic is behind, in records and in seconds.
///
/// The seconds are the age of the latest look at the topic whose records have all been processed by
/// now. So they also grow when a quiet topic's reader is stuck, and when nobody can look.
public final class ConsumerLag {

  private static final int MAX_LOOKS = 1000;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Look(long[] ends, long nanos) {}

  private final Deque<Look> unreached = new ArrayDeque<>();
  private final io.micrometer.core.instrument.Clock clock;
  private volatile long records;
  private volatile long currentAtNanos;

  public ConsumerLag(Topic topic, MeterRegistry meters) {
    clock = meters.config().clock();
    currentAtNanos = clock.monotonicTime();
    Gauge.builder("waymark.consumer.lag.records", () -> records)
        .description("Records that waited in Kafka at the last look")
        .tag("topic", topic.name())
        .register(meters);
    Gauge.builder("waymark.consumer.lag", () -> (clock.monotonicTime() - currentAtNanos) / 1e9)
        .description("How long ago the topic was last as far as its reader is now")
        .baseUnit("seconds")
        .tag("topic", topic.name())
        .register(meters);
  }

  /// Both are offsets, by partition. One thread calls it, every few seconds.
  public void update(long[] ends, long[] processed) {
    records = waiting(ends, processed);
    if (records == 0) {
      unreached.clear();
    } else if (unreached.size() == MAX_LOOKS) {
      unreached.removeLast();
    }
    unreached.add(new Look(ends, clock.monotonicTime()));
    while (!unreached.isEmpty() && waiting(unreached.element().ends, processed) == 0) {
      currentAtNanos = unreached.remove().nanos;
    }
  }

  private static long waiting(long[] ends, long[] processed) {
    return IntStream.range(0, ends.length)
        .mapToLong(i -> Math.max(0, ends[i] - processed[i]))
        .sum();
  }
}
