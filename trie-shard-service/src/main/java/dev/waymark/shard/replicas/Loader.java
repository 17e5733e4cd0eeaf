package dev.waymark.shard.replicas;

import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.sharding.ShardMaps;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.web.PlatformSettings;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Opens the buckets that the map gives this node, catches them up and passes them on to the
/// [Follower]. It drops the buckets that the map takes away, and starts broken ones over.
@Component
public final class Loader implements InitializingBean, AutoCloseable {

  /// A replica that is no further behind than this has caught up.
  private static final Duration NEAR = Duration.ofSeconds(5);

  /// How long a bucket still answers after the map has taken it away. Readers learn of a new map a
  /// moment apart, and a node that has just restarted may have been shown an old one.
  private static final Duration LINGER = Duration.ofSeconds(5);

  /// How long it sleeps unless the map or a replica changes.
  private static final Duration REST = Duration.ofSeconds(2);

  private final Kafka kafka;
  private final ShardMaps maps;
  private final Replicas replicas;
  private final TopicEnds ends;
  private final String name;
  private final Clock clock;
  private final MeterRegistry meters;
  private final Worker worker = new Worker("loader", Duration.ofMillis(200), this::keepLoading);
  private final Map<Integer, Long> unwantedSinceNanos = new HashMap<>();
  private volatile boolean keepingFiles;

  Loader(
      Kafka kafka,
      ShardMaps maps,
      Replicas replicas,
      TopicEnds ends,
      PlatformSettings platform,
      Clock clock,
      MeterRegistry meters) {
    this.kafka = kafka;
    this.maps = maps;
    this.replicas = replicas;
    this.ends = ends;
    this.name = platform.instance();
    this.clock = clock;
    this.meters = meters;
  }

  @Override
  public void afterPropertiesSet() {
    maps.onChange(worker::wake);
    replicas.onChange(worker::wake);
    worker.start();
  }

  /// From now on no bucket is dropped: a node that is stopping may well come back for them.
  public void keepFiles() {
    keepingFiles = true;
  }

  private void keepLoading() throws IOException, InterruptedException {
    while (worker.isOpen()) {
      load();
      worker.awaitWake(REST);
    }
  }

  private void load() throws IOException {
    Map<Integer, Replica> loading = align();
    if (loading.isEmpty()) {
      return;
    }
    try (var feed = new Feed(kafka, ends, meters)) {
      while (worker.isOpen() && !loading.isEmpty()) {
        feed.advance(loading);
        Instant recently = clock.instant().minus(NEAR);
        loading.values().stream()
            .filter(replica -> replica.isCurrentSince(recently))
            .forEach(Replica::serve);
        loading = align();
      }
    }
  }

  /// Opens and drops replicas as the map says, and returns those that have yet to catch up.
  private Map<Integer, Replica> align() throws IOException {
    for (int bucket : replicas.where(Replica::isBroken).keySet()) {
      replicas.drop(bucket);
    }
    // That the map does not know this node is no reason to drop what it has.
    Optional<ShardMap.Node> self = maps.current().node(name);
    if (self.isPresent()) {
      dropAllBut(keepingFiles ? Buckets.ALL : self.get().held());
      open(self.get().held() & ~replicas.opened());
    }
    return replicas.where(Replica::isLoading);
  }

  private void dropAllBut(long wanted) throws IOException {
    long now = System.nanoTime();
    for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
      if (!Buckets.contains(replicas.stored() & ~wanted, bucket)) {
        unwantedSinceNanos.remove(bucket);
      } else if (now - unwantedSinceNanos.computeIfAbsent(bucket, _ -> now) > LINGER.toNanos()) {
        replicas.drop(bucket);
      }
    }
  }

  private void open(long buckets) throws IOException {
    if (buckets != 0) {
      ends.refresh();
    }
    for (long rest = buckets; rest != 0 && worker.isOpen(); rest &= rest - 1) {
      int bucket = Long.numberOfTrailingZeros(rest);
      replicas.open(bucket, ends.of(bucket));
      ends.hurry();
    }
  }

  @Override
  public void close() {
    worker.close();
  }
}
