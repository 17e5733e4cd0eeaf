package dev.waymark.benchmarks.search;

import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.servers.Imports;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.client.Gateway;
import dev.waymark.launcher.harness.LaunchedPlatform;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import tools.jackson.databind.JsonNode;

/// Waymark's site search, as a visitor gets it.
final class WaymarkPages {
  private WaymarkPages() {}

  /// Starts Waymark on the folder, imports the pages, and stops it again.
  static void load(WaymarkOptions waymark, Path folder, Corpus corpus)
      throws IOException, InterruptedException {
    Path file = corpus.writeJsonLines(folder.resolve("pages.jsonl"));
    try (var platform = waymark.start(folder)) {
      var watch = new Stopwatch();
      Imports.run(platform, "documents", file);
      Imports.awaitIndex(new Gateway(platform.url(), platform.adminKey(), null));
      IO.println(
          "  Imported %,d pages in %.0f s, on both cores"
              .formatted(corpus.size(), watch.seconds()));
    }
    Files.delete(file);
  }

  /// Prints how long it takes from `waymark import` until a search finds the page.
  static void timeOneMorePage(LaunchedPlatform platform, Path folder, int number)
      throws IOException, InterruptedException {
    var page = new Page(number, "Latecomer", "zzlatecomer");
    Path file = Files.writeString(folder.resolve("one-more.jsonl"), page.json());
    var watch = new Stopwatch();
    Imports.run(platform, "documents", file);
    while (engine(platform.url()).search(page.text()).isEmpty()) {
      Thread.sleep(Duration.ofSeconds(1));
    }
    IO.println("  One more page was searchable in %.1f s".formatted(watch.seconds()));
  }

  static Engine engine(URI gateway) {
    return new Engine(
        gateway,
        /* highlights= */ true,
        query -> Request.get("/api/v1/search?q=" + Gateway.encode(query)),
        answer -> answer.required("results").valueStream().map(WaymarkPages::hit).toList());
  }

  private static Engine.Hit hit(JsonNode result) {
    String snippet = result.required("snippet").asString();
    return new Engine.Hit(
        result.required("url").asString(),
        result.required("title").asString(),
        result
            .required("highlights")
            .valueStream()
            .map(span -> snippet.substring(span.required(0).asInt(), span.required(1).asInt()))
            .toList());
  }
}
