package dev.waymark.launcher.servers;

import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.LaunchException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/// A test's server in a child process.
record ProcessTestServer(Endpoint endpoint, ChildProcess process) implements TestServer {
  static TestServer of(ServerKind kind, Path folder) {
    try {
      Path home = folder.resolve(kind.partName());
      LocalServer server = LocalServer.standIn(kind, home);
      return new ProcessTestServer(
          server.endpoint(),
          new ChildProcess(server, home.resolve("pid"), home.resolve("output.log")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void start() {
    try {
      process.start();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new LaunchException("Interrupted while starting " + endpoint, e);
    }
  }

  @Override
  public void suspend() {
    stop();
  }

  @Override
  public void stop() {
    try {
      process.stop();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new LaunchException("Interrupted while stopping " + endpoint, e);
    }
  }
}
