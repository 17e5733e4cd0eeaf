package dev.waymark.analytics.building;

import dev.waymark.analytics.store.Inbox;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Shows how long events have waited between Kafka and reports. Every instance shows all sites'.
@Component
@InRole("build")
final class Freshness implements InitializingBean, AutoCloseable {

  private final Inbox inbox;
  private final Worker worker = new Worker("freshness-meter", Duration.ofSeconds(5), this::measure);
  private volatile Inbox.Backlog backlog = new Inbox.Backlog(0, 0);

  Freshness(Inbox inbox, MeterRegistry meters) {
    this.inbox = inbox;
    Gauge.builder("waymark.analytics.inbox.events", () -> backlog.events())
        .description("Events that are stored, and not yet in reports")
        .register(meters);
    Gauge.builder("waymark.analytics.inbox.age", () -> backlog.ageSeconds())
        .description("How long the oldest of them has waited to be built")
        .baseUnit("seconds")
        .register(meters);
  }

  @Override
  public void afterPropertiesSet() {
    worker.start();
  }

  private void measure() {
    backlog = inbox.backlog();
  }

  @Override
  public void close() {
    worker.close();
  }
}
