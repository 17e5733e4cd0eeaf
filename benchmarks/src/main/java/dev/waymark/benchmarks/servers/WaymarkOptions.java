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

  /// Starts it on whatever data the folder holds, with a side's own settings, each as `name=value`.
  public LaunchedPlatform start(Path folder, String... ownSettings)
      throws IOException, InterruptedException {
    return start(folder, Stream.empty(), ownSettings);
  }

  /// The same on a copy of data that is kept under a name. The first run makes it, on both cores.
  public LaunchedPlatform startOnCopy(
      String name, Path folder, KeptData.Filling filling, String... ownSettings)
      throws IOException, InterruptedException {
    new KeptData(name, filling).copyTo(folder);
    return start(folder, ownSettings);
  }

  /// The same, with a process for each service.
  public LaunchedPlatform startAsProcesses(Path folder, String... ownSettings)
      throws IOException, InterruptedException {
    return start(folder, Stream.of("--processes"), ownSettings);
  }

  private LaunchedPlatform start(Path folder, Stream<String> flags, String... ownSettings)
      throws IOException, InterruptedException {
    Stream<String> all =
        Stream.of(
                List.of("waymark.gateway.rate-limit.enabled=false"), List.of(ownSettings), settings)
            .flatMap(List::stream);
    String[] options =
        Stream.concat(flags, all.map(setting -> "--set=" + setting)).toArray(String[]::new);
    LaunchedPlatform platform = new Launcher(folder).up(options);
    IO.println(
        "  Ready at %s; the gateway is in process %d"
            .formatted(platform.url(), platform.process("gateway").pid()));
    return platform;
  }
}
