package dev.waymark.benchmarks.typeahead;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.benchmarks.data.QueryLog;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.launcher.harness.CommandResult;
import dev.waymark.launcher.harness.LaunchedPlatform;
import java.io.IOException;
import java.io.Writer;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;

/// Waymark's suggestions, as a visitor gets them.
final class WaymarkSuggester {
  private WaymarkSuggester() {}

  static Suggester load(LaunchedPlatform platform, QueryLog log)
      throws IOException, InterruptedException {
    Path file = platform.launcher().workspace().resolve("queries.csv");
    try (Writer csv = Files.newBufferedWriter(file)) {
      csv.write("query,count\n");
      for (int i = 0; i < log.queries().size(); i++) {
        csv.write('"' + log.queries().get(i).replace("\"", "\"\"") + "\"," + log.countOf(i) + '\n');
      }
    }
    CommandResult imported =
        platform
            .launcher()
            .with("WAYMARK_KEY", platform.adminKey())
            .run("import", "queries", file.toString(), "--url", platform.url().toString());
    if (imported.status() != 0) {
      throw new IOException("The import failed: " + imported.errors());
    }
    return new Suggester(
        platform.url(),
        prefix -> Request.get("/api/v1/suggest?q=" + URLEncoder.encode(prefix, UTF_8)),
        answer -> answer.required("suggestions").findValuesAsString("query"));
  }
}
