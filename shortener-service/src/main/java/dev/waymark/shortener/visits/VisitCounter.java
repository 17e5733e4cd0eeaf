package dev.waymark.shortener.visits;

import dev.waymark.common.messaging.GroupLag;
import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.messaging.RecordSpans;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.tracing.Spans;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/// Moves visits from Kafka to the [VisitCounts], in rounds.
///
/// A round costs a row for each link that was visited, however often. So after each it rests nine
/// times as long as it worked: visits show within a second when there are few, and share their rows
/// when there are many. A round that fills up ends the rest early.
@Component
@InRole("create")
final class VisitCounter implements InitializingBean, AutoCloseable {
  private static final String GROUP = "waymark.visit-counter.v1";
  private static final Duration IDLE_POLL = Duration.ofSeconds(1);
  private static final Duration NEXT_POLL = Duration.ofMillis(50);
  private static final int REST_FACTOR = 9;
  private static final Duration MAX_REST = Duration.ofSeconds(30);

  /// Bounds a round's memory. It is about two million visits.
  private static final int MAX_ROUND_BYTES = 48 << 20;

  private final Kafka kafka;
  private final VisitCounts counts;
  private final Spans spans;
  private final String instance;
  private final Worker worker =
      new Worker("visit-counter", Duration.ofSeconds(1), Kafka.reporting(this::count));
  private final Worker cleaner =
      new Worker("visit-cleaner", Duration.ofMinutes(1), this::deleteCounted);

  VisitCounter(Kafka kafka, VisitCounts counts, Spans spans, PlatformSettings platform) {
    this.kafka = kafka;
    this.counts = counts;
    this.spans = spans;
    instance = platform.instance();
  }

  @Bean
  static GroupLag visitLag(Kafka kafka, MeterRegistry meters) {
    return new GroupLag(kafka, VisitBatch.TOPIC, GROUP, meters);
  }

  @Override
  public void afterPropertiesSet() {
    worker.start();
    cleaner.start();
  }

  private void count() throws InterruptedException {
    kafka.create(VisitBatch.TOPIC);
    try (var consumer = kafka.newMember(GROUP, instance)) {
      consumer.subscribe(List.of(VisitBatch.TOPIC.name()));
      long dueNanos = System.nanoTime();
      while (worker.isOpen()) {
        List<ConsumerRecord<byte[], byte[]>> round = gather(consumer, dueNanos);
        if (worker.isOpen()) {
          long start = System.nanoTime();
          store(round);
          consumer.commitSync();
          long end = System.nanoTime();
          dueNanos = end + Math.min(REST_FACTOR * (end - start), MAX_REST.toNanos());
        }
      }
      // Or its partitions would wait for it until its session ends, 45 seconds later.
      consumer.close(
          CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP)
              .withTimeout(Duration.ofMillis(500)));
    }
  }

  /// Reads until a round is full, or is due and has all that there is, or the counter is closed.
  private List<ConsumerRecord<byte[], byte[]>> gather(
      Consumer<byte[], byte[]> consumer, long dueNanos) {
    var round = new ArrayList<ConsumerRecord<byte[], byte[]>>();
    int bytes = 0;
    boolean isReady = false;
    while (worker.isOpen() && !isReady) {
      var records = consumer.poll(round.isEmpty() ? IDLE_POLL : NEXT_POLL);
      for (var record : records) {
        round.add(record);
        bytes += record.value().length;
      }
      boolean isDue = !round.isEmpty() && System.nanoTime() - dueNanos >= 0;
      isReady = bytes >= MAX_ROUND_BYTES || (isDue && (records.isEmpty() || isAtEnd(consumer)));
    }
    return round;
  }

  private void store(List<ConsumerRecord<byte[], byte[]>> round) {
    try (var traced = new RecordSpans(spans)) {
      round.forEach(record -> traced.processing(record.topic(), record.headers()));
      counts.add(round.stream().map(VisitBatch::of).toList());
      traced.succeed();
    }
  }

  private void deleteCounted() {
    kafka.create(VisitBatch.TOPIC);
    kafka.deleteProcessed(VisitBatch.TOPIC, GROUP);
  }

  private static boolean isAtEnd(Consumer<?, ?> consumer) {
    return consumer.assignment().stream()
        .allMatch(partition -> consumer.currentLag(partition).orElse(0) == 0);
  }

  @Override
  public void close() {
    cleaner.abandon();
    worker.close();
  }
}
