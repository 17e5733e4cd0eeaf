package dev.waymark.aggregator.streaming;

import java.time.Duration;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.StateRestoreListener;

/// Tells a stream that is stuck from one that has much to restore. Kafka Streams calls both
/// "rebalancing", and logs nothing while it waits.
final class Headway implements StateRestoreListener {
  private volatile long notedNanos = System.nanoTime();

  void note() {
    notedNanos = System.nanoTime();
  }

  boolean isOlderThan(Duration age) {
    return System.nanoTime() - notedNanos > age.toNanos();
  }

  @Override
  public void onRestoreStart(TopicPartition changelog, String store, long start, long end) {
    note();
  }

  @Override
  public void onBatchRestored(TopicPartition changelog, String store, long offset, long records) {
    note();
  }

  @Override
  public void onRestoreEnd(TopicPartition changelog, String store, long records) {
    note();
  }
}
