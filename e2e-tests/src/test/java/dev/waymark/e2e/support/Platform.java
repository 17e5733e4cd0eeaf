package dev.waymark.e2e.support;

import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.harness.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// A running platform. Its data and logs stay in `target/platforms` until the next run.
public record Platform(LaunchedPlatform launched) implements AutoCloseable {
  /// Starts on empty data, with intervals short enough that no test waits long.
  public static Platform start(String name, String... options) {
    var launcher = new Launcher(Path.of("target", "platforms", name));
    var all = new ArrayList<>(List.of("--set", "waymark.aggregator.publish-interval=100ms"));
    all.addAll(List.of(options));
    try {
      deleteRecursively(launcher.workspace());
      return new Platform(launcher.up(all.toArray(String[]::new)));
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException("Waymark did not start", e);
    }
  }

  private static void deleteRecursively(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  public Client visitor() {
    return new Client(launched.url(), Map.of());
  }

  public Client admin() {
    return visitor().withKey(launched.adminKey());
  }

  public Site newSite() {
    return new Site("default", admin(), visitor());
  }

  @Override
  public void close() {
    launched.close();
  }
}
