package dev.waymark.e2e.support;

import dev.waymark.launcher.harness.Metrics;
import dev.waymark.launcher.local.Probes;
import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.Program;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// One more instance of a platform's service, in a process of its own, with some settings changed.
public final class ExtraInstance implements AutoCloseable {
  private record Jar(String name, Path runFolder, List<String> arguments, URI management)
      implements Program {
    @Override
    public ProcessBuilder prepare() {
      var command = new ArrayList<>(Commands.java());
      command.addAll(Platform.QUICK_START);
      command.addAll(arguments);
      return new ProcessBuilder(command).directory(runFolder.toFile());
    }

    @Override
    public boolean isServing(long pid) {
      return Probes.isReady(management);
    }
  }

  private final URI url = freeUrl();
  private final URI management = freeUrl();
  private final Path data;
  private final ChildProcess process;

  /// Launches it, and does not wait until it is ready.
  ///
  /// @param like the part whose jar and settings to start from
  public ExtraInstance(Platform platform, String like, String name, Map<String, String> changed)
      throws InterruptedException {
    var folder = platform.launched().launcher().dataFolder();
    data = folder.service(name);
    var settings = new HashMap<>(changed);
    settings.putAll(
        Map.of(
            "spring.config.additional-location",
            "file:" + like + ".properties",
            "server.port",
            "" + url.getPort(),
            "management.server.port",
            "" + management.getPort(),
            "waymark.instance",
            name,
            "waymark.data-dir",
            data.toString(),
            "waymark.shard.advertised-url",
            url.toString(),
            "logging.file.name",
            folder.logs().resolve(name + ".log").toString()));
    var arguments = new ArrayList<>(List.of("-jar", platform.launched().part(like).program()));
    settings.forEach((setting, value) -> arguments.add("--" + setting + "=" + value));
    process =
        new ChildProcess(
            new Jar(name, folder.run(), arguments, management),
            folder.run().resolve(name + ".pid"),
            folder.logs().resolve(name + ".out"));
    process.launch();
  }

  public ExtraInstance awaitReady() throws InterruptedException {
    process.awaitServing();
    return this;
  }

  public URI url() {
    return url;
  }

  public Path data() {
    return data;
  }

  public Client visitor() {
    return new Client(url, Map.of());
  }

  public double metric(String name, String... labels) {
    return Metrics.sum(management, name, labels);
  }

  public void kill() throws InterruptedException {
    process.handle().orElseThrow().destroyForcibly();
    process.awaitExit();
  }

  /// Sends SIGTERM, and waits for the process to end.
  public void stop() throws InterruptedException {
    process.stop();
  }

  public void restart() throws InterruptedException {
    process.start();
  }

  @Override
  public void close() {
    try {
      process.stop();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private static URI freeUrl() {
    return URI.create("http://127.0.0.1:" + Loopback.claimPort());
  }
}
