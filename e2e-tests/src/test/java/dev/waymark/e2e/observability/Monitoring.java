package dev.waymark.e2e.observability;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// The project's files about monitoring.
final class Monitoring {

  private static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();

  static final Path RULES = PROJECT.resolve("deploy/observability/prometheus/rules.yml");
  static final Path RULE_TESTS = RULES.resolveSibling("rules-test.yml");
  static final Path GRAFANA = PROJECT.resolve("deploy/observability/grafana");
  static final Path MANUAL = PROJECT.resolve("docs/monitoring.md");
  static final Path RUNBOOKS = PROJECT.resolve("docs/runbooks.md");

  private Monitoring() {}

  static List<JsonNode> dashboards() throws IOException {
    try (Stream<Path> files = Files.list(GRAFANA.resolve("dashboards"))) {
      return files.map(JsonMapper.shared()::readTree).toList();
    }
  }
}
