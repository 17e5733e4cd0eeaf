package dev.waymark.launcher.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.launcher.client.Dataset;
import dev.waymark.launcher.client.Gateway;
import dev.waymark.launcher.client.Upload;
import dev.waymark.launcher.terminal.ProgressBar;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/// Loads sample data through the gateway, as a user would.
public final class Demo {
  private static final List<String> PREFIXES = List.of("hik", "how to", "cafe");
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  private Demo() {}

  /// The file is the same every time, so a platform counts it once however often it is sent.
  public static void load(Gateway gateway) throws IOException, InterruptedException {
    byte[] file = SampleQueries.csv().getBytes(UTF_8);
    try (var progress = new ProgressBar()) {
      new Upload(gateway, progress)
          .send(Dataset.QUERIES, Map.of(), new ByteArrayInputStream(file), file.length);
    }
    // Scores reach the shards a moment later. They never do if the user has deleted these queries.
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    for (String prefix : PREFIXES) {
      while (gateway.get("/api/v1/suggest", Map.of("q", prefix)).path("suggestions").size() < 10
          && System.nanoTime() - deadline < 0) {
        Thread.sleep(Duration.ofMillis(200));
      }
    }
  }

  public static String thingsToTry(URI url) {
    return """

    The site `default` has the searches of an imaginary outdoor shop. In another terminal, try:

      ./waymark suggest hik
      ./waymark suggest "how to "
      ./waymark suggest cafe
      curl '%s/api/v1/suggest?q=tent&limit=3'
      ./waymark export queries -o queries.csv
      ./waymark status
    """
        .formatted(url);
  }
}
