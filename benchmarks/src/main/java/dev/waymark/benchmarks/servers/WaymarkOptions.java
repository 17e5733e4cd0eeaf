package dev.waymark.benchmarks.servers;

import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.harness.Launcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/// Starts Waymark as `waymark up` does, but with no rate limit. A command takes it as a `@Mixin`.
public final class WaymarkOptions {
  @CommandLine.Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "A setting for Waymark.")
  private List<String> settings = new ArrayList<>();

  /// Starts it on empty data, with a side's own settings, each as `name=value`.
  public LaunchedPlatform start(Path folder, String... ownSettings)
      throws IOException, InterruptedException {
    String[] options =
        Stream.of(
                List.of("waymark.gateway.rate-limit.enabled=false"), List.of(ownSettings), settings)
            .flatMap(List::stream)
            .map(setting -> "--set=" + setting)
            .toArray(String[]::new);
    LaunchedPlatform platform = new Launcher(folder).up(options);
    IO.println(
        "  Ready at %s; the gateway is in process %d"
            .formatted(platform.url(), platform.process("gateway").pid()));
    return platform;
  }
}
