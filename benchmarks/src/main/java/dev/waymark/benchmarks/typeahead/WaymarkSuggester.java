package dev.waymark.benchmarks.typeahead;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.servers.Imports;
import dev.waymark.launcher.harness.LaunchedPlatform;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;

/// Waymark's suggestions, as a visitor gets them.
final class WaymarkSuggester {
  private WaymarkSuggester() {}

  static Suggester load(LaunchedPlatform platform, Path file)
      throws IOException, InterruptedException {
    Imports.run(platform, "queries", file);
    return new Suggester(
        platform.url(),
        prefix -> Request.get("/api/v1/suggest?q=" + URLEncoder.encode(prefix, UTF_8)),
        answer -> answer.required("suggestions").findValuesAsString("query"));
  }
}
