package dev.waymark.e2e.servers;

import dev.waymark.launcher.process.Program;
import dev.waymark.launcher.process.Signal;
import dev.waymark.launcher.servers.LocalServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/// One of the launcher's servers, with more in a file of its settings. It keeps its plain port, by
/// which it is probed and set up, and of which the services are not told.
public record Amended(LocalServer server, Path file, String more) implements Program {
  @Override
  public String name() {
    return server.name();
  }

  @Override
  public ProcessBuilder prepare() throws IOException, InterruptedException {
    ProcessBuilder command = server.prepare();
    Files.writeString(file, more, StandardOpenOption.APPEND);
    return command;
  }

  @Override
  public boolean isServing(long pid) throws IOException {
    return server.isServing(pid);
  }

  @Override
  public Signal stopSignal() {
    return server.stopSignal();
  }
}
