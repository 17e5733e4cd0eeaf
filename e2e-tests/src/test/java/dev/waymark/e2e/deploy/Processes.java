package dev.waymark.e2e.deploy;

import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.Program;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Executors;

/// Programs that start and stop together, with their logs in one folder.
public final class Processes implements AutoCloseable {

  private final Path folder;
  private final Map<String, ChildProcess> byName = new LinkedHashMap<>();

  Processes(Path folder) {
    this.folder = folder;
  }

  void add(Program program) {
    byName.put(
        program.name(),
        new ChildProcess(
            program,
            folder.resolve(program.name() + ".pid"),
            folder.resolve(program.name() + ".log")));
  }

  public Map<String, ChildProcess> byName() {
    return byName;
  }

  /// Starts all at once, as an orchestrator does, and returns when all serve.
  public void start() throws InterruptedException {
    for (ChildProcess process : byName.values()) {
      process.launch();
    }
    for (ChildProcess process : byName.values()) {
      process.awaitServing();
    }
  }

  @Override
  public void close() {
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (ChildProcess process : byName.values()) {
        var _ =
            threads.submit(() -> {
              process.stop();
              return null;
            });
      }
    }
  }
}
