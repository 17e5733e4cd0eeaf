package dev.waymark.e2e.support;

import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.harness.Launcher;
import java.io.IOException;
import java.io.UncheckedIOException;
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
    return startIn(new Launcher(emptyWorkspace(name)), options);
  }

  /// Starts on whatever data the launcher's workspace holds.
  public static Platform startIn(Launcher launcher, String... options) {
    var all = new ArrayList<>(List.of("--set", "waymark.aggregator.publish-interval=100ms"));
    all.addAll(List.of(options));
    try {
      return new Platform(launcher.up(all.toArray(String[]::new)));
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException("Waymark did not start", e);
    }
  }

  public static Path emptyWorkspace(String name) {
    Path workspace = Path.of("target", "platforms", name).toAbsolutePath();
    deleteRecursively(workspace);
    return workspace;
  }

  public static void deleteRecursively(Path folder) {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  public Client visitor() {
    return new Client(launched.url(), Map.of());
  }

  public Client admin() {
    return visitor().withKey(launched.adminKey());
  }

  public Site defaultSite() {
    return new Site("default", admin(), visitor());
  }

  public Site newSite() {
    return new Site("default", admin(), visitor());
  }

  @Override
  public void close() {
    launched.close();
  }
}
