package dev.waymark.analytics.collecting;

import dev.waymark.analytics.events.Event;
import dev.waymark.analytics.events.Hit;
import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Batches;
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

  private final Kafka kafka;
  private final Producer<byte[], byte[]> producer;
  private final Batches<Hit, Hit> batches = new Batches<>("Kafka", PATIENCE, this::send);
  private final Counter accepted;
  private volatile boolean hasTopic;

  EventLog(Kafka kafka, MeterRegistry meters) {
    this.kafka = kafka;
    producer = kafka.newProducer(Duration.ofSeconds(1));
    accepted = meters.counter("waymark.analytics.events.accepted");
  }

  /// Completes once the events are durable.
  CompletableFuture<?> append(SiteId site, List<Event> events) {
    return events.isEmpty()
        ? CompletableFuture.completedFuture(events)
        : batches.submit(new Hit(site, events));
  }

  private List<Hit> send(List<Hit> hits) {
    if (!hasTopic) {
      kafka.create(Hit.TOPIC);
      hasTopic = true;
    }
    Kafka.sendAll(producer, hits.stream().map(Hit::toRecord).toList());
    accepted.increment(hits.stream().mapToInt(hit -> hit.events().size()).sum());
    return hits;
  }

  @Override
  public void close() {
    producer.close(PATIENCE);
  }
}
