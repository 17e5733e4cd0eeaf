package dev.waymark.gateway.door;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.springframework.stereotype.Component;

/// Times requests by operation and status. Both come from short lists, so no caller can add series.
@Component
final class RequestMetrics {
  /// As nginx logs a request whose sender went away.
  static final int ABANDONED = 499;

  private static final Duration[] BUCKETS =
      LongStream.of(1, 5, 10, 25, 50, 100, 250, 500, 1000, 2000, 5000)
          .mapToObj(Duration::ofMillis)
          .toArray(Duration[]::new);

  private record Series(String operation, int status) {}

  private final Map<Series, Timer> timers = new ConcurrentHashMap<>();
  private final MeterRegistry meters;

  RequestMetrics(MeterRegistry meters) {
    this.meters = meters;
  }

  void record(Visit visit, int status) {
    var series = new Series(visit.operation == null ? "none" : visit.operation.id(), status);
    timers
        .computeIfAbsent(series, this::register)
        .record(System.nanoTime() - visit.startNanos, TimeUnit.NANOSECONDS);
  }

  private Timer register(Series series) {
    return Timer.builder("waymark.gateway.requests")
        .tags("operation", series.operation(), "status", Integer.toString(series.status()))
        .serviceLevelObjectives(BUCKETS)
        .register(meters);
  }
}
