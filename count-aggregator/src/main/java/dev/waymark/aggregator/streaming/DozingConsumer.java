package dev.waymark.aggregator.streaming;

import dev.waymark.common.messaging.PromptConsumer;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecords;

/// A stream's consumer that polls for longer once it is idle. Kafka Streams commits and runs its
/// timers only between polls, so its one setting for them must be short, and wakes an idle stream
/// ten times a second. A record ends a poll of any length at once.
final class DozingConsumer extends PromptConsumer {
  private static final Duration IDLE_AFTER = Duration.ofSeconds(5);
  private static final Duration IDLE_POLL = Duration.ofSeconds(1);

  private long busyAtNanos = System.nanoTime();

  DozingConsumer(Map<String, Object> settings) {
    super(settings);
  }

  @Override
  public ConsumerRecords<byte[], byte[]> poll(Duration timeout) {
    boolean dozes =
        System.nanoTime() - busyAtNanos > IDLE_AFTER.toNanos()
            && timeout.isPositive()
            && timeout.compareTo(IDLE_POLL) < 0;
    ConsumerRecords<byte[], byte[]> records = super.poll(dozes ? IDLE_POLL : timeout);
    // A partition is paused while its stores are being restored.
    if (!records.isEmpty() || assignment().isEmpty() || !paused().isEmpty()) {
      busyAtNanos = System.nanoTime();
    }
    return records;
  }
}
