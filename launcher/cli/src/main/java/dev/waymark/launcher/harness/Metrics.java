package dev.waymark.launcher.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Arrays;

/// Reads a service's Prometheus metrics.
public final class Metrics {
  private Metrics() {}

  /// The sum of all series of a metric that have each of the labels, such as `status="200"`.
  public static double sum(URI management, String name, String... labels) {
    try (var page =
        new InputStreamReader(
            management.resolve("/actuator/prometheus").toURL().openStream(), UTF_8)) {
      return page.readAllLines().stream()
          .filter(
              line -> line.startsWith(name + "{") && Arrays.stream(labels).allMatch(line::contains))
          .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
          .sum();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
