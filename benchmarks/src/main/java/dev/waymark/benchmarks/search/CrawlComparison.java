package dev.waymark.benchmarks.search;

import dev.waymark.benchmarks.comparison.Comparison;
import dev.waymark.benchmarks.comparison.Cores;
import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.client.Gateway;
import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.terminal.Table;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Has each side fetch and store a manual's HTML pages several times, from nothing each time.
/// Waymark's first crawl is on code that is not yet compiled, and each goes into a new site.
@CommandLine.Command(
    name = "crawl",
    description = "One crawler with no delay, beside wget --mirror --warc-file.")
public final class CrawlComparison implements Callable<Integer> {
  /// Each poll costs Waymark's core a request. The times are those that the crawl itself reports.
  private static final Duration POLL_INTERVAL = Duration.ofSeconds(1);

  private static final Duration PATIENCE = Duration.ofMinutes(15);

  /// For what follows a start or a crawl, such as turning titles into suggestions.
  private static final Duration REST = Duration.ofSeconds(5);

  /// What wget exits with if a link is broken.
  private static final int WGET_SAW_AN_ERROR_STATUS = 8;

  @CommandLine.Mixin private final WaymarkOptions waymark = new WaymarkOptions();

  @CommandLine.Option(names = "--manual", description = "One of: ${COMPLETION-CANDIDATES}.")
  private Manual manual = Manual.POSTGRESQL;

  @CommandLine.Option(names = "--rounds", description = "How often each side crawls it.")
  private int rounds = 3;

  /// @param stored seconds until every page was fetched and stored
  /// @param searchable seconds until they were indexed too
  private record Run(String name, Set<String> pages, double stored, OptionalDouble searchable) {}

  private final List<Run> runs = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (var site = ServedManual.start(manual, Comparison.emptyFolder("crawl", "nginx"))) {
      for (int round = 1; round <= rounds; round++) {
        mirror(site, round);
      }
      try (var platform =
          waymark.start(
              Comparison.emptyFolder("crawl", "waymark"),
              "waymark.crawler.allowed-private-hosts=" + site.home().getAuthority())) {
        Cores.onGenerator(() -> {
          for (int round = 1; round <= rounds; round++) {
            crawl(site, platform, round);
          }
        });
      }
    }
    print();
    return 0;
  }

  private void mirror(ServedManual site, int round) throws IOException, InterruptedException {
    Path folder = Comparison.emptyFolder("crawl", "wget");
    var command =
        new ProcessBuilder(
                "wget",
                "--no-config",
                "--no-proxy",
                "--quiet",
                "--mirror",
                "--warc-file=site",
                "--accept-regex=\\.html$",
                site.home().toString())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("output.log").toFile());
    Commands.run(List.of("sync"));
    var watch = new Stopwatch();
    int status = command.start().waitFor();
    double seconds = watch.seconds();
    if (status != 0 && status != WGET_SAW_AN_ERROR_STATUS) {
      throw new IOException("wget exited with status " + status);
    }
    add(new Run("wget " + round, site.takePages(), seconds, OptionalDouble.empty()));
  }

  private void crawl(ServedManual site, LaunchedPlatform platform, int round)
      throws IOException, InterruptedException {
    String name = "round-" + round;
    var gateway = new Gateway(platform.url(), platform.adminKey(), name);
    new Gateway(platform.url(), platform.adminKey(), null)
        .write("POST", "/api/v1/sites", JsonMapper.shared().createObjectNode().put("name", name));
    Commands.run(List.of("sync"));
    Thread.sleep(REST);
    var watch = new Stopwatch();
    Instant asked = Instant.now();
    JsonNode crawl = gateway.write("POST", "/api/v1/crawls", request(site.home()));
    String path = "/api/v1/crawls/" + crawl.required("id").asLong();

    while (crawl.required("state").asString().equals("running")
        && watch.seconds() < PATIENCE.toSeconds()) {
      Thread.sleep(POLL_INTERVAL);
      crawl = gateway.get(path, Map.of());
    }
    Set<String> pages = site.takePages();
    if (!crawl.required("state").asString().equals("done")
        || crawl.required("fetched").asLong() < pages.size()) {
      throw new IllegalStateException("After %,d pages: %s".formatted(pages.size(), crawl));
    }
    String side = "waymark " + round + (round == 1 ? ", cold" : "");
    add(
        new Run(
            side,
            pages,
            secondsUntil(crawl, "storedAt", asked),
            OptionalDouble.of(secondsUntil(crawl, "finishedAt", asked))));
  }

  private static double secondsUntil(JsonNode crawl, String field, Instant start) {
    return Duration.between(start, Instant.parse(crawl.required(field).asString())).toMillis()
        / 1e3;
  }

  private static JsonNode request(URI seed) {
    String body =
        """
        {"seeds": [%s], "delayMs": 0, "include": ["*.html$"]}
        """
            .formatted(Request.quote(seed.toString()));
    return JsonMapper.shared().readTree(body);
  }

  /// Fails unless it got the same pages as the first run.
  private void add(Run run) {
    runs.add(run);
    IO.println("  %s: %,d pages in %.2f s".formatted(run.name, run.pages.size(), run.stored));
    Run first = runs.getFirst();
    List<String> unshared =
        Stream.concat(first.pages.stream(), run.pages.stream())
            .filter(page -> first.pages.contains(page) != run.pages.contains(page))
            .limit(10)
            .toList();
    if (!unshared.isEmpty()) {
      throw new IllegalStateException(
          "Only one of %s and %s got %s".formatted(first.name, run.name, unshared));
    }
  }

  private void print() {
    double peers = runs.stream().limit(rounds).mapToDouble(Run::stored).min().orElseThrow();
    var table = new Table("Crawl", "Stored", "Pages/s", "Times wget's best", "Searchable");
    for (Run run : runs) {
      table.add(
          run.name,
          "%.2f s".formatted(run.stored),
          "%,.0f".formatted(run.pages.size() / run.stored),
          "%.3g×".formatted(peers / run.stored),
          run.searchable.isPresent() ? "%.2f s".formatted(run.searchable.getAsDouble()) : "");
    }
    IO.println();
    table.print();
  }
}
