package dev.waymark.e2e.servers;

import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.process.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/// Child processes that start side by side and end together, each with its log in one folder.
public final class Processes implements AutoCloseable {
  private final Path folder;
  private final Map<String, ChildProcess> all = new LinkedHashMap<>();

  private final Function<String, Map<String, String>> variables;

  public Processes(Path folder) throws IOException {
    this(folder, _ -> Map.of());
  }

  /// @param variables what to add to the environment of the process with a name
  public Processes(Path folder, Function<String, Map<String, String>> variables)
      throws IOException {
    this.variables = variables;
    this.folder = PrivateFiles.createFolder(folder);
  }

  public ChildProcess launch(String name, Program program) throws InterruptedException {
    var process =
        new ChildProcess(
            new WithVariables(program, variables.apply(name)),
            folder.resolve(name + ".pid"),
            logOf(name));
    all.put(name, process);
    process.launch();
    return process;
  }

  /// In the order of their launches.
  public Map<String, ChildProcess> byName() {
    return all;
  }

  public Path logOf(String name) {
    return folder.resolve(name + ".log");
  }

  public void awaitServing() throws InterruptedException {
    for (ChildProcess process : all.values()) {
      process.awaitServing();
    }
  }

  /// By force, since their data is not wanted, and some would wait for each other.
  @Override
  public void close() {
    all.values().stream()
        .flatMap(process -> process.handle().stream())
        .flatMap(process -> Stream.concat(process.descendants(), Stream.of(process)))
        .toList()
        .forEach(ProcessHandle::destroyForcibly);
  }
}
