package dev.waymark.common.web;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.Overload;
import dev.waymark.common.threads.Worker;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.health.actuate.endpoint.HealthDescriptor;
import org.springframework.boot.health.actuate.endpoint.HealthEndpoint;
import org.springframework.boot.health.contributor.Status;
import org.springframework.context.ApplicationListener;

/// What every service shows of itself: whether it is ready, whether its servers answer it, and what
/// it has had to refuse.
final class ServiceMetrics implements ApplicationListener<ApplicationReadyEvent>, AutoCloseable {

  private static final Duration INTERVAL = Duration.ofSeconds(15);

  private final ServerStates states;
  private final HealthEndpoint health;
  private final MultiGauge servers;
  private final AtomicInteger ready = new AtomicInteger();
  private final Worker worker = new Worker("server-meter", INTERVAL, this::measure);

  ServiceMetrics(ServerStates states, HealthEndpoint health, MeterRegistry meters) {
    this.health = health;
    Gauge.builder("waymark.ready", ready::get)
        .description("1 if the readiness probe passed at the last check")
        .register(meters);
    this.states = states;
    servers =
        MultiGauge.builder("waymark.server.reachable")
            .description("1 if the server answered this instance's last check")
            .register(meters);
    for (Overload queue : Overload.values()) {
      FunctionCounter.builder("waymark.overloads", queue, Overload::refusals)
          .description("Work that was refused because its queue was full")
          .tag("queue", queue.name().toLowerCase(Locale.ROOT))
          .register(meters);
    }
  }

  @Override
  public void onApplicationEvent(ApplicationReadyEvent event) {
    worker.start();
  }

  private void measure() {
    HealthDescriptor readiness = health.healthForPath("readiness");
    ready.set(readiness != null && readiness.getStatus().equals(Status.UP) ? 1 : 0);
    servers.register(
        requireNonNull(states.now().block()).entrySet().stream()
            .map(state ->
                MultiGauge.Row.of(Tags.of("server", state.getKey()), state.getValue() ? 1 : 0))
            .toList(),
        true);
  }

  @Override
  public void close() {
    worker.close();
  }
}
