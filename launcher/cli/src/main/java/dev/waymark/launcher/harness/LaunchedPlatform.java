package dev.waymark.launcher.harness;

import dev.waymark.launcher.local.Part;
import dev.waymark.launcher.local.RunningPlatform;
import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.LaunchException;
import dev.waymark.launcher.process.ProcessIdentity;
import dev.waymark.launcher.process.Program;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;

/// A platform that `waymark up` runs in a child process. It ends with this JVM at the latest.
public final class LaunchedPlatform implements AutoCloseable {
  private record Up(Launcher launcher, List<String> arguments) implements Program {
    @Override
    public String name() {
      return "waymark up";
    }

    @Override
    public ProcessBuilder prepare() throws IOException {
      Files.deleteIfExists(outputFile(launcher));
      return launcher.command(arguments);
    }

    @Override
    public boolean isServing(long pid) throws IOException {
      return Files.readString(outputFile(launcher)).contains("Waymark is ready at ");
    }
  }

  private final Launcher launcher;
  private final ChildProcess process;
  private final TestServers containers;
  private final RunningPlatform started;

  private LaunchedPlatform(Launcher launcher, ChildProcess process, TestServers containers)
      throws IOException {
    this.launcher = launcher;
    this.process = process;
    this.containers = containers;
    started = RunningPlatform.in(launcher.dataFolder()).orElseThrow();
  }

  static LaunchedPlatform start(Launcher launcher, List<String> options)
      throws IOException, InterruptedException {
    List<String> arguments =
        new ArrayList<>(List.of("up", "--data", launcher.dataFolder().root().toString()));
    if (!options.contains("--port")) {
      arguments.addAll(List.of("--port", "0"));
    }
    arguments.addAll(options);
    Path workspace = Files.createDirectories(launcher.workspace());
    TestServers containers =
        TestServers.useContainers()
            ? TestServers.start(workspace, ServerKind.values())
            : TestServers.start(workspace);
    var process =
        new ChildProcess(
            new Up(launcher.with(containers.settings()), arguments),
            workspace.resolve("up.pid"),
            outputFile(launcher));
    try {
      process.start();
      return new LaunchedPlatform(launcher, process, containers);
    } catch (IOException | InterruptedException | RuntimeException e) {
      try (containers) {
        process.stop();
      }
      throw e;
    }
  }

  /// Runs client commands against this platform, or starts another on the same data.
  public Launcher launcher() {
    return launcher;
  }

  /// The gateway's base URL, without a trailing slash.
  public URI url() {
    return started.url();
  }

  public String adminKey() {
    return started.adminKey();
  }

  /// The Spring settings that reach the platform's servers, with their passwords.
  public Map<String, String> serverSettings() {
    return TestServers.useContainers() ? containers.settings() : started.serverSettings();
  }

  /// The parts as they are at this moment, as `waymark status` shows them.
  public List<Part> parts() {
    return running().map(RunningPlatform::checkedParts).orElse(List.of());
  }

  /// Probes only this part, so that one which hangs delays no question about another.
  public Part part(String name) {
    return running().stream()
        .flatMap(platform -> platform.parts().stream())
        .filter(part -> part.name().equals(name))
        .findAny()
        .map(Part::checked)
        .orElseThrow(() -> new NoSuchElementException("No part is named " + name));
  }

  /// The process in which a part runs now.
  public ProcessHandle process(String part) {
    return Optional.ofNullable(part(part).process())
        .flatMap(ProcessIdentity::find)
        .orElseThrow(() -> new NoSuchElementException(part + " is down"));
  }

  /// The process of `waymark up` itself, from which all others descend.
  public ProcessHandle launcherProcess() {
    return process.handle().orElseThrow();
  }

  /// Waits for `waymark up` to end, and returns its exit status.
  public int awaitExit() throws InterruptedException {
    return process.awaitExit();
  }

  /// What `waymark up` has printed so far.
  public String output() throws IOException {
    return Files.readString(outputFile(launcher));
  }

  /// Stops the platform cleanly. Its data stays.
  @Override
  public void close() {
    try (containers) {
      process.stop();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new LaunchException("Interrupted while stopping Waymark", e);
    }
  }

  private Optional<RunningPlatform> running() {
    try {
      return RunningPlatform.in(launcher.dataFolder());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path outputFile(Launcher launcher) {
    return launcher.workspace().resolve("up.log");
  }
}
