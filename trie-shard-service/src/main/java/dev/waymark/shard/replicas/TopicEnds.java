package dev.waymark.shard.replicas;

import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.sharding.NodeReport;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.shard.trie.Checkpoint;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Keeps asking Kafka where the partitions of the scores end, which is what lag is measured
/// against.
@Component
public final class TopicEnds implements InitializingBean, AutoCloseable {

  /// How much longer it waits while no end moves and no replica loads.
  private static final Duration IDLE_PAUSE = Duration.ofSeconds(3);

  private final Kafka kafka;
  private final Replicas replicas;
  private final Clock clock;
  private final Worker worker = new Worker("topic-ends", Duration.ofSeconds(1), this::follow);
  private volatile List<Checkpoint> latest = List.of();

  TopicEnds(Kafka kafka, Replicas replicas, Clock clock) {
    this.kafka = kafka;
    this.replicas = replicas;
    this.clock = clock;
  }

  @Override
  public void afterPropertiesSet() {
    worker.start();
  }

  private void follow() throws InterruptedException {
    long before = sumOfEnds();
    refresh();
    if (sumOfEnds() == before && replicas.served() == replicas.opened()) {
      worker.awaitWake(IDLE_PAUSE);
    }
  }

  private long sumOfEnds() {
    return latest.stream().mapToLong(Checkpoint::position).sum();
  }

  /// Ends an idle pause, for a replica that must soon be known to be current.
  void hurry() {
    worker.wake();
  }

  /// Blocks until Kafka answers. Callers take turns, so that the ends never go back in time.
  synchronized void refresh() {
    Instant now = clock.instant();
    UUID topic = kafka.idOf(QueryTopics.SCORES);
    latest =
        Arrays.stream(kafka.endOffsets(QueryTopics.SCORES))
            .mapToObj(end -> new Checkpoint(topic, end, now))
            .toList();
  }

  /// Known from before the first replica is opened.
  Checkpoint of(int bucket) {
    return latest.get(bucket);
  }

  /// How far each open replica is from its end.
  public List<NodeReport.Replica> progress() {
    Instant now = clock.instant();
    var progress = new ArrayList<NodeReport.Replica>();
    replicas
        .where(_ -> true)
        .forEach((bucket, replica) ->
            progress.add(
                new NodeReport.Replica(
                    bucket,
                    replica.isServing(),
                    replica.shownPosition(),
                    Math.max(0, of(bucket).position() - replica.shownPosition()),
                    Math.max(0, replica.currentAt().until(now).toMillis() / 1000.0),
                    replica.mergedSize())));
    return progress;
  }

  @Override
  public void close() {
    worker.close();
  }
}
