package dev.waymark.aggregator.streaming;

import static java.util.stream.Collectors.joining;

import dev.waymark.common.typeahead.records.QueryTopics;
import java.time.Duration;
import java.util.Arrays;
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

  /// The innermost call in Kafka Streams of each of the stream's threads.
  static String whereThreadsAre() {
    return Thread.getAllStackTraces().entrySet().stream()
        .filter(thread -> thread.getKey().getName().startsWith(QueryTopics.AGGREGATOR))
        .flatMap(thread ->
            Arrays.stream(thread.getValue())
                .filter(call -> call.getClassName().startsWith("org.apache.kafka.streams."))
                .limit(1))
        .map(call -> call.getFileName() + ":" + call.getLineNumber())
        .sorted()
        .collect(joining(", "));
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
