package dev.waymark.e2e.servers;

import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.process.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/// Child processes that start side by side and end together, each with its log in one folder.
public final class Processes implements AutoCloseable {
  private final Path folder;
  private final List<ChildProcess> all = new ArrayList<>();

  public Processes(Path folder) throws IOException {
    this.folder = PrivateFiles.createFolder(folder);
  }

  public ChildProcess launch(String name, Program program) throws InterruptedException {
    var process = new ChildProcess(program, folder.resolve(name + ".pid"), logOf(name));
    all.add(process);
    process.launch();
    return process;
  }

  public Path logOf(String name) {
    return folder.resolve(name + ".log");
  }

  public void awaitServing() throws InterruptedException {
    for (ChildProcess process : all) {
      process.awaitServing();
    }
  }

  /// By force, since their data is not wanted, and some would wait for each other.
  @Override
  public void close() {
    all.stream()
        .flatMap(process -> process.handle().stream())
        .flatMap(process -> Stream.concat(process.descendants(), Stream.of(process)))
        .toList()
        .forEach(ProcessHandle::destroyForcibly);
  }
}
