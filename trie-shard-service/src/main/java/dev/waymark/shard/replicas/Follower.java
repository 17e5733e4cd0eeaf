package dev.waymark.shard.replicas;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.sharding.ShardMaps;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.shard.trie.Checkpoint;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.UUID;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// The one thread that writes this node's tries. It loads the buckets that the map names, reads
/// their partitions, and merges the tries as their overlays fill.
@Component
final class Follower implements InitializingBean, AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(100);
  private static final Duration CHECK_INTERVAL = Duration.ofMinutes(1);

  /// Bounds the heap that received changes take, to about 40 MB.
  private static final int MAX_PENDING = 300_000;

  /// A large batch costs less per change than a small one, since changes share leaves. So after
  /// each round the follower gathers for a multiple of the time that the round took: no delay at
  /// all when changes trickle in, and large batches during an import.
  private static final int GATHERING_FACTOR = 4;

  private static final Duration MAX_GATHERING = Duration.ofSeconds(2);

  private final Kafka kafka;
  private final ShardMaps maps;
  private final Replicas replicas;
  private final String name;
  private final Clock clock;
  private final Counter updates;
  private final Timer merges;
  private final Worker worker = new Worker("follower", Duration.ofMillis(500), this::follow);
  private final Map<TopicPartition, Replica> followed = new HashMap<>();
  private long nextRoundNanos = System.nanoTime();

  Follower(
      Kafka kafka,
      ShardMaps maps,
      Replicas replicas,
      PlatformSettings platform,
      Clock clock,
      MeterRegistry meters) {
    this.kafka = kafka;
    this.maps = maps;
    this.replicas = replicas;
    this.name = platform.instance();
    this.clock = clock;
    updates = meters.counter("waymark.shard.updates");
    merges = meters.timer("waymark.shard.merges");
  }

  @Override
  public void afterPropertiesSet() {
    worker.start();
  }

  /// Follows the wanted buckets until the map changes them.
  private void follow() throws IOException {
    OptionalLong wanted = wanted();
    if (wanted.isEmpty()) {
      return;
    }
    try (Consumer<byte[], byte[]> consumer = kafka.newFollower()) {
      long nextCheckNanos = System.nanoTime();
      while (worker.isOpen() && wanted().orElse(wanted.getAsLong()) == wanted.getAsLong()) {
        if (System.nanoTime() - nextCheckNanos >= 0) {
          align(consumer, wanted.getAsLong());
          nextCheckNanos = System.nanoTime() + CHECK_INTERVAL.toNanos();
        }
        if (followed.isEmpty()) {
          return;
        }
        receive(consumer);
        show();
      }
    }
  }

  /// Empty while the map does not know this node, which is no reason to drop what it has.
  private OptionalLong wanted() {
    return maps.current().node(name).stream()
        .mapToLong(node -> node.assigned() | node.owned())
        .findAny();
  }

  /// Opens and drops replicas, and tells each where its partition ends.
  private void align(Consumer<byte[], byte[]> consumer, long wanted) throws IOException {
    Instant now = clock.instant();
    UUID topic = kafka.idOf(QueryTopics.SCORES);
    long[] ends = kafka.endOffsets(QueryTopics.SCORES);
    followed.clear();
    for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
      if (Buckets.contains(wanted, bucket)) {
        var end = new Checkpoint(topic, ends[bucket], now);
        Replica replica = replicas.keep(bucket, end);
        replica.aimAt(end);
        followed.put(QueryTopics.SCORES.partition(bucket), replica);
      } else {
        replicas.drop(bucket);
      }
    }
    consumer.assign(followed.keySet());
    followed.forEach((partition, replica) -> consumer.seek(partition, replica.position()));
  }

  private void receive(Consumer<byte[], byte[]> consumer) {
    ConsumerRecords<byte[], byte[]> records = consumer.poll(POLL);
    // The position also moves over transaction markers, which bring no record.
    records
        .nextOffsets()
        .forEach((partition, next) ->
            requireNonNull(followed.get(partition))
                .receive(records.records(partition), next.offset()));
    updates.increment(records.count());
  }

  private void show() throws IOException {
    long start = System.nanoTime();
    if (start - nextRoundNanos >= 0) {
      for (Replica replica : followed.values()) {
        show(replica);
      }
      long end = System.nanoTime();
      nextRoundNanos = end + Math.min(GATHERING_FACTOR * (end - start), MAX_GATHERING.toNanos());
    }
    while (followed.values().stream().mapToInt(Replica::pendingCount).sum() > MAX_PENDING) {
      show(Collections.max(followed.values(), Comparator.comparingInt(Replica::pendingCount)));
    }
  }

  private void show(Replica replica) throws IOException {
    if (replica.show()) {
      Timer.Sample sample = Timer.start();
      replica.merge();
      sample.stop(merges);
    }
  }

  @Override
  public void close() {
    worker.close();
  }
}
