package dev.waymark.benchmarks.servers;

import dev.waymark.launcher.client.Gateway;
import dev.waymark.launcher.harness.LaunchedPlatform;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/// Puts files into a running platform.
public final class Imports {
  private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

  private Imports() {}

  /// Has the `waymark` command import a file.
  public static void run(LaunchedPlatform platform, String dataset, Path file, String... options)
      throws IOException, InterruptedException {
    var arguments = new ArrayList<>(List.of("import", dataset, file.toString()));
    arguments.addAll(List.of(options));
    WaymarkCommand.run(platform.launcher(), arguments);
  }

  /// Returns once the site's index has all its pages. An import waits only so long for that.
  public static void awaitIndex(Gateway site) throws IOException, InterruptedException {
    while (!site.get("/api/v1/index", Map.of()).required("upToDate").asBoolean()) {
      Thread.sleep(POLL_INTERVAL);
    }
  }
}
