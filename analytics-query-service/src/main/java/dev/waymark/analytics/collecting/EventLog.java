package dev.waymark.analytics.collecting;

import dev.waymark.analytics.events.Event;
import dev.waymark.analytics.events.Hit;
import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.messaging.RecordSpans;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Batches;
import dev.waymark.common.tracing.Spans;
import dev.waymark.common.tracing.Trace;
import dev.waymark.common.web.health.Dependencies;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.Producer;
import org.springframework.stereotype.Component;

/// Puts hits into Kafka, many to one flush of its disk.
@Component
@InRole("collect")
final class EventLog implements AutoCloseable {
  /// Less than the gateway waits.
  private static final Duration PATIENCE = Duration.ofSeconds(4);

  private record Waiting(Hit hit, Trace trace) {}

  private final Kafka kafka;
  private final Spans spans;
  private final Producer<byte[], byte[]> producer;
  private final Batches<Waiting, Waiting> batches = new Batches<>("Kafka", PATIENCE, this::send);
  private final Counter accepted;
  private volatile boolean hasTopic;

  EventLog(Kafka kafka, Dependencies dependencies, MeterRegistry meters, Spans spans) {
    this.kafka = kafka;
    this.spans = spans;
    producer = kafka.newProducer(Duration.ofSeconds(1));
    accepted = meters.counter("waymark.analytics.events.accepted");
    dependencies.require("kafka", this::createTopic);
  }

  /// Completes once the events are durable.
  CompletableFuture<?> append(SiteId site, List<Event> events, Trace trace) {
    return events.isEmpty()
        ? CompletableFuture.completedFuture(events)
        : batches.submit(new Waiting(new Hit(site, events), trace));
  }

  private void createTopic() {
    if (!hasTopic) {
      kafka.create(Hit.TOPIC);
      hasTopic = true;
    }
  }

  private List<Waiting> send(List<Waiting> batch) {
    createTopic();
    try (var traced = new RecordSpans(spans)) {
      kafka.sendAll(
          producer,
          batch.stream().map(next -> traced.sending(next.hit.toRecord(), next.trace)).toList());
      traced.succeed();
    }
    accepted.increment(batch.stream().mapToInt(next -> next.hit.events().size()).sum());
    return batch;
  }

  @Override
  public void close() {
    producer.close(PATIENCE);
  }
}
