package dev.waymark.shard.replicas;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.typeahead.records.QueryTopics;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/// Reads some partitions into their replicas. It belongs to one thread.
final class Feed implements AutoCloseable {

  private static final Duration POLL = Duration.ofMillis(100);

  /// For when nothing waits to be shown. A record ends any poll at once.
  private static final Duration IDLE_POLL = Duration.ofSeconds(1);

  /// Bounds the heap that received changes take, to about 40 MB.
  private static final int MAX_PENDING = 300_000;

  /// A large batch costs less per change than a small one, since changes share leaves. So after
  /// each round the feed gathers for a multiple of the time that the round took: no delay at all
  /// when changes trickle in, and large batches during an import.
  private static final int GATHERING_FACTOR = 4;

  private static final Duration MAX_GATHERING = Duration.ofSeconds(2);

  private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(10);
  private static final Logger LOG = LoggerFactory.getLogger(Feed.class);

  private final Consumer<byte[], byte[]> consumer;
  private final TopicEnds ends;
  private final Counter updates;
  private Map<Integer, Replica> fed = Map.of();
  private long nextRoundNanos = System.nanoTime();
  private long retryNanos = System.nanoTime();

  Feed(Kafka kafka, TopicEnds ends, MeterRegistry meters) {
    this.ends = ends;
    consumer = kafka.newFollower();
    updates = meters.counter("waymark.shard.updates");
  }

  /// Brings replicas, of which there must be one at least, a step nearer to their partitions' ends.
  void advance(Map<Integer, Replica> byBucket) {
    if (!byBucket.equals(fed)) {
      assign(byBucket);
    }
    fed.forEach((bucket, replica) -> replica.aimAt(ends.of(bucket)));
    if (System.nanoTime() - retryNanos >= 0) {
      consumer.resume(consumer.paused());
    }
    receive();
    show();
  }

  private void assign(Map<Integer, Replica> byBucket) {
    consumer.assign(byBucket.keySet().stream().map(QueryTopics.SCORES::partition).toList());
    byBucket.forEach((bucket, replica) -> {
      // Seeking would throw away what has been fetched for those that stay.
      if (!replica.equals(fed.get(bucket))) {
        consumer.seek(QueryTopics.SCORES.partition(bucket), replica.position());
      }
    });
    fed = byBucket;
  }

  private void receive() {
    try {
      boolean isIdle =
          fed.values().stream()
              .allMatch(
                  replica -> replica.isServing() && replica.position() == replica.shownPosition());
      ConsumerRecords<byte[], byte[]> records = consumer.poll(isIdle ? IDLE_POLL : POLL);
      // The position also moves over transaction markers, which bring no record.
      records
          .nextOffsets()
          .forEach((partition, next) ->
              replicaOf(partition).receive(records.records(partition), next.offset()));
      updates.increment(records.count());
    } catch (OffsetOutOfRangeException e) {
      e.partitions()
          .forEach(partition -> replicaOf(partition).markBroken(partition + " has lost records"));
    }
  }

  private void show() {
    long start = System.nanoTime();
    if (start - nextRoundNanos >= 0) {
      fed.keySet().forEach(bucket -> write(bucket, Replica::showUnlessMerging));
      long end = System.nanoTime();
      nextRoundNanos = end + Math.min(GATHERING_FACTOR * (end - start), MAX_GATHERING.toNanos());
    }
    while (fed.values().stream().mapToInt(Replica::pendingCount).sum() > MAX_PENDING) {
      write(
          Collections.max(
                  fed.entrySet(),
                  Map.Entry.comparingByValue(Comparator.comparingInt(Replica::pendingCount)))
              .getKey(),
          Replica::show);
    }
  }

  /// A bucket whose file cannot grow goes on answering as it is, and is tried again later. It holds
  /// up no other, and its changes wait in Kafka, not on the heap.
  private void write(int bucket, java.util.function.Consumer<Replica> showing) {
    TopicPartition partition = QueryTopics.SCORES.partition(bucket);
    Replica replica = replicaOf(partition);
    try {
      showing.accept(replica);
    } catch (UncheckedIOException e) {
      LOG.warn("Bucket {} cannot take changes: {}", bucket, e.getMessage());
      replica.rewind();
      consumer.seek(partition, replica.position());
      consumer.pause(List.of(partition));
      retryNanos = System.nanoTime() + PAUSE_AFTER_FAILURE.toNanos();
    }
  }

  private Replica replicaOf(TopicPartition partition) {
    return requireNonNull(fed.get(partition.partition()));
  }

  @Override
  public void close() {
    consumer.close();
  }
}
