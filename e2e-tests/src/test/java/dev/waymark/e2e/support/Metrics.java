package dev.waymark.e2e.support;

import java.net.URI;
import java.util.Arrays;
import java.util.Map;

/// Reads a service's Prometheus metrics.
public final class Metrics {
  private Metrics() {}

  /// The sum of all series of a metric that have each of the labels, such as `status="200"`.
  public static double sum(URI management, String name, String... labels) {
    return new Client(management, Map.of())
        .get("/actuator/prometheus")
        .expect(200)
        .body()
        .lines()
        .filter(
            line -> line.startsWith(name + "{") && Arrays.stream(labels).allMatch(line::contains))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
        .sum();
  }
}
