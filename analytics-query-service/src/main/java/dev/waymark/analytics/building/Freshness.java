package dev.waymark.analytics.building;

import dev.waymark.analytics.store.Inbox;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;

/// Shows how long events have waited between Kafka and reports. Every instance shows all sites'.
final class Freshness {
  private volatile List<Inbox.Backlog> backlogs = List.of();

  Freshness(MeterRegistry meters) {
    Gauge.builder(
            "waymark.analytics.inbox.events",
            () -> backlogs.stream().mapToLong(Inbox.Backlog::events).sum())
        .description("Events that are stored, and not yet in reports")
        .register(meters);
    Gauge.builder(
            "waymark.analytics.inbox.age",
            () -> backlogs.stream().mapToDouble(Inbox.Backlog::ageSeconds).max().orElse(0))
        .description("How long the oldest of them has waited to be built")
        .baseUnit("seconds")
        .register(meters);
  }

  void show(List<Inbox.Backlog> latest) {
    backlogs = latest;
  }
}
