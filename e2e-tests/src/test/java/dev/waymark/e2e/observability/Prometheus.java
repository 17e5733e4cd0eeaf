package dev.waymark.e2e.observability;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Platform;
import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.Program;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// A real Prometheus on loopback, with the project's rules, which scrapes a platform's services.
final class Prometheus implements AutoCloseable {

  /// For `@EnabledIf`.
  static final String IS_INSTALLED = "dev.waymark.e2e.observability.Prometheus#isInstalled";

  static final String MISSING =
      "There is no prometheus and promtool on the PATH, so dashboards and alerts are NOT tested";

  private record Server(Path folder, URI url) implements Program {

    @Override
    public String name() {
      return "prometheus";
    }

    @Override
    public ProcessBuilder prepare() {
      return new ProcessBuilder(
          name(),
          "--config.file=" + folder.resolve("prometheus.yml"),
          "--storage.tsdb.path=" + folder.resolve("data"),
          "--web.listen-address=" + url.getAuthority());
    }

    @Override
    public boolean isServing(long pid) throws IOException {
      return Loopback.answers(url.getPort(), "GET /-/ready HTTP/1.0\r\n\r\n", "HTTP/1.0 200");
    }
  }

  private final Client api;
  private final ChildProcess process;

  Prometheus(Platform platform) throws IOException, InterruptedException {
    Path folder = Files.createDirectories(Platform.emptyWorkspace("prometheus"));
    JsonMapper.shared().writeValue(folder.resolve("prometheus.yml"), settingsFor(platform));
    URI url = URI.create("http://" + Loopback.HOST + ":" + Loopback.claimPort());
    api = new Client(url, Map.of());
    process =
        new ChildProcess(
            new Server(folder, url),
            folder.resolve("prometheus.pid"),
            folder.resolve("prometheus.log"));
    process.start();
  }

  static boolean isInstalled() {
    boolean found =
        Stream.of("prometheus", "promtool")
            .allMatch(name -> Commands.find(name, Commands.searchPath()).findAny().isPresent());
    if (!found) {
      System.err.println(MISSING); // Maven would only count the test as skipped.
    }
    return found;
  }

  /// Whether the query gives a number now. A division of nothing by nothing gives none.
  boolean hasData(String query) {
    return ask("query?query=" + Client.encode(query))
        .required("result")
        .valueStream()
        .anyMatch(series -> !series.at("/value/1").asString().matches("NaN|[+-]Inf"));
  }

  List<String> labelValues(String selector, String label) {
    return ask("label/" + label + "/values?match%5B%5D=" + Client.encode(selector))
        .valueStream()
        .map(JsonNode::asString)
        .toList();
  }

  /// The rules as it has loaded and last evaluated them.
  List<JsonNode> rules() {
    return ask("rules").findValues("rules").stream().flatMap(JsonNode::valueStream).toList();
  }

  private JsonNode ask(String path) {
    return api.get("/api/v1/" + path).expect(200).json().required("data");
  }

  /// With the labels that the scrape settings of Compose give.
  private static Map<String, ?> settingsFor(Platform platform) {
    List<?> targets =
        platform.launched().parts().stream()
            .filter(part -> part.managementUrl() != null)
            .map(part ->
                Map.of(
                    "targets", List.of(part.managementUrl().getAuthority()),
                    "labels", Map.of("workload", part.name().replaceFirst("-\\d+$", ""))))
            .toList();
    return Map.of(
        "global", Map.of("scrape_interval", "2s", "evaluation_interval", "1s"),
        "rule_files", List.of(Monitoring.RULES.toString()),
        "scrape_configs",
            List.of(
                Map.of(
                    "job_name",
                    "waymark",
                    "metrics_path",
                    "/actuator/prometheus",
                    "static_configs",
                    targets)));
  }

  @Override
  public void close() {
    try {
      process.stop();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
