package dev.waymark.common.cache;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.messaging.RecordSpans;
import dev.waymark.common.messaging.Topic;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.tracing.Spans;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/// Keeps one tier up with the topic that an [Outbox] writes.
final class Feed implements AutoCloseable {
  private static final Duration POLL = Duration.ofMinutes(1);
  private static final Duration REST = Duration.ofSeconds(5);

  /// Bounds the keys that a tier is given at once, so that no script holds Redis up for long.
  private static final int MAX_RECORDS = 20;

  interface Tier {
    /// How far it has got, if it knows.
    Optional<Position> position();

    /// Forgets everything, since there are changes that it can no longer hear of.
    void restartAt(Position position);

    void apply(Changes changes);
  }

  private final Topic topic;
  private final Kafka kafka;
  private final Tier tier;
  private final Spans spans;
  private final Worker worker;
  private volatile @Nullable Position due;

  Feed(String name, Kafka kafka, Tier tier, Spans spans) {
    topic = Changes.topicOf(name);
    this.kafka = kafka;
    this.tier = tier;
    this.spans = spans;
    worker = new Worker(name + "-feed", Duration.ofMillis(500), Kafka.reporting(this::follow));
  }

  void start() {
    worker.start();
  }

  /// For a tier that heartbeats mean little to. From now on the feed rests between polls whenever
  /// it has reached the position last given here, and has no backlog.
  void hurryTo(Position position) {
    due = position;
    worker.wake();
  }

  private void follow() throws InterruptedException {
    Optional<Position> reached = tier.position();
    kafka.create(topic);
    UUID id = kafka.idOf(topic);
    TopicPartition partition = topic.partition(0);
    try (Consumer<byte[], byte[]> consumer = kafka.newFollower(MAX_RECORDS)) {
      List<TopicPartition> only = List.of(partition);
      consumer.assign(only);
      long first = requireNonNull(consumer.beginningOffsets(only).get(partition));
      long end = requireNonNull(consumer.endOffsets(only).get(partition));
      Optional<Position> resumed =
          reached.filter(at -> at.topic().equals(id) && at.offset() >= first && at.offset() <= end);
      if (resumed.isEmpty()) {
        tier.restartAt(new Position(id, end));
      }
      consumer.seek(partition, resumed.map(Position::offset).orElse(end));
      while (worker.isOpen()) {
        long from = consumer.position(partition);
        ConsumerRecords<byte[], byte[]> records = consumer.poll(POLL);
        var to = new Position(id, consumer.position(partition));
        if (!records.isEmpty()) {
          try (var traced = new RecordSpans(spans)) {
            records.forEach(record -> traced.processing(topic.name(), record.headers()));
            tier.apply(Changes.read(from, to, records));
            traced.succeed();
          }
        }
        Position wanted = due;
        if (wanted != null && to.covers(wanted) && records.count() < MAX_RECORDS) {
          worker.awaitWake(REST);
        }
      }
    }
  }

  @Override
  public void close() {
    worker.abandon();
  }
}
