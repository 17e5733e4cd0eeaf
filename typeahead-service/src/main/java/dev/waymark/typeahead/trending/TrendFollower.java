package dev.waymark.typeahead.trending;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.records.Trend;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Keeps a [TrendBoard] up with the trends topic. While Kafka is away, the last board stays in use.
@Component
final class TrendFollower implements InitializingBean, AutoCloseable {
  private static final Duration POLL = Duration.ofMinutes(1);
  private static final TopicPartition PARTITION = QueryTopics.TRENDS.partition(0);

  /// Covers the moment between this service's start and its first reading of the topic.
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final Kafka kafka;
  private final Clock clock;
  private final Worker worker =
      new Worker("trend-follower", Duration.ofMillis(500), Kafka.reporting(this::follow));
  private final CompletableFuture<Boolean> waited = new CompletableFuture<>();
  private volatile boolean loaded;
  private volatile TrendBoard board = new TrendBoard();

  TrendFollower(Kafka kafka, Clock clock) {
    this.kafka = kafka;
    this.clock = clock;
  }

  @Override
  public void afterPropertiesSet() {
    worker.start();
  }

  /// Fails with [UnavailableException] if the topic has never been read to its end.
  CompletableFuture<TrendBoard> board() {
    return waited
        .completeOnTimeout(true, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
        .thenApply(_ -> {
          if (!loaded) {
            throw new UnavailableException("The trending lists have not been read from Kafka yet");
          }
          return board;
        });
  }

  /// Starts from the beginning on a new board, and shows that once it has caught up.
  private void follow() {
    kafka.create(QueryTopics.TRENDS);
    try (Consumer<byte[], byte[]> consumer = kafka.newFollower()) {
      consumer.assign(List.of(PARTITION));
      consumer.seekToBeginning(List.of(PARTITION));
      long end = requireNonNull(consumer.endOffsets(List.of(PARTITION)).get(PARTITION));
      var fresh = new TrendBoard();
      while (consumer.position(PARTITION) < end) {
        receive(consumer, fresh);
      }
      board = fresh;
      loaded = true;
      waited.complete(true);
      while (worker.isOpen()) {
        receive(consumer, fresh);
      }
    }
  }

  private void receive(Consumer<byte[], byte[]> consumer, TrendBoard target) {
    consumer.poll(POLL).records(PARTITION).stream()
        .map(record ->
            new TrendBoard.Change(
                SiteQuery.decode(record.key()),
                record.value() == null ? null : Trend.readFrom(ByteBuffer.wrap(record.value()))))
        .collect(Collectors.groupingBy(change -> change.key().site()))
        .forEach((site, changes) -> target.apply(site, changes, clock.instant()));
  }

  @Override
  public void close() {
    worker.abandon();
  }
}
