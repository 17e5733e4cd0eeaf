package dev.waymark.launcher.client;

import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.ProgressBar;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/// A crawl that a platform has accepted.
record Crawl(Gateway gateway, long id) {
  static final String PATH = "/api/v1/crawls";

  private static final Duration POLL_INTERVAL = Duration.ofMillis(250);
  private static final int PROBLEMS_SHOWN = 10;

  JsonNode status() throws IOException, InterruptedException {
    return gateway.get(path(), Map.of());
  }

  void cancel() throws IOException, InterruptedException {
    gateway.delete(path());
  }

  /// Shows its progress, and returns its last status.
  JsonNode awaitEnd() throws IOException, InterruptedException {
    try (var progress = new ProgressBar()) {
      JsonNode status = status();
      var farewell =
          new Thread(() -> {
            progress.clear();
            Terminal.tell(advice());
          });
      Runtime.getRuntime().addShutdownHook(farewell);
      try {
        while (status.path("state").asString().equals("running")) {
          show(status, progress);
          Thread.sleep(POLL_INTERVAL);
          status = status();
        }
        return status;
      } catch (CommandException e) {
        throw new CommandException(e.getMessage() + "\n" + advice(), e);
      } finally {
        withdraw(farewell);
      }
    }
  }

  String advice() {
    return "Crawl %1$d is left running. `waymark crawl` waits for it with --follow %1$d, and ends it with --cancel %1$d."
        .formatted(id);
  }

  /// A line for each of the first few URLs that gave no page, with errors before those skipped.
  List<String> problems() throws IOException, InterruptedException {
    String path = path() + "/problems";
    JsonNode list = gateway.get(path, Map.of());
    List<String> lines = new ArrayList<>();
    list.path("items")
        .valueStream()
        .sorted(Comparator.comparing(problem -> !isError(problem)))
        .limit(PROBLEMS_SHOWN)
        .forEach(problem ->
            lines.add(
                "%s %s: %s"
                    .formatted(
                        isError(problem) ? "Error at" : "Skipped",
                        problem.path("url").asString(),
                        problem.path("reason").asString())));
    if (list.path("items").size() > lines.size() || list.hasNonNull("next")) {
      lines.add("There are more, which GET %s lists.".formatted(path));
    }
    return lines;
  }

  private String path() {
    return PATH + "/" + id;
  }

  private static boolean isError(JsonNode problem) {
    return problem.path("kind").asString().equals("error");
  }

  /// The total is of the pages known so far, and so grows as links are found.
  private static void show(JsonNode status, ProgressBar progress) {
    long fetched = status.path("fetched").asLong();
    long queued = status.path("queued").asLong();
    progress.show(
        queued == 0 && fetched > 0 ? "Indexing" : "Crawling",
        fetched,
        Math.min(fetched + queued, status.path("maxPages").asLong(Long.MAX_VALUE)),
        "pages");
  }

  private static void withdraw(Thread farewell) throws InterruptedException {
    try {
      Runtime.getRuntime().removeShutdownHook(farewell);
    } catch (IllegalStateException _) {
      // The JVM is exiting. A request that this has cut short is no failure to report.
      Thread.currentThread().join();
    }
  }
}
