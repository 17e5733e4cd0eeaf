package dev.waymark.e2e.faults;

import dev.waymark.e2e.deploy.ComposeFile;
import dev.waymark.e2e.deploy.Network;
import dev.waymark.e2e.deploy.Rehearsal;
import dev.waymark.e2e.deploy.StandIns;
import dev.waymark.e2e.servers.Processes;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Signals;
import dev.waymark.launcher.process.ChildProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// The services of the Compose file and four real servers, each a process behind a [Relay].
final class Rig implements AutoCloseable {

  private final Path root;
  private final Map<String, Relay> relays = new HashMap<>();
  private final Processes processes;
  private StandIns servers;
  private Rehearsal services;

  Rig(Path root) throws IOException {
    this.root = root;
    processes = new Processes(root);
  }

  void start() throws Exception {
    Network relayed = (part, port) -> relays.computeIfAbsent(part, _ -> new Relay(port)).port();
    ComposeFile compose = ComposeFile.in(root);
    servers = new StandIns(compose, root, relayed, processes);
    services = new Rehearsal(compose, root, servers.ports(), relayed, processes);
  }

  List<String> parts() {
    return List.copyOf(processes.byName().keySet());
  }

  Client admin() {
    return services.admin();
  }

  Relay relay(String part) {
    return relays.get(part);
  }

  ChildProcess process(String part) {
    return processes.byName().get(part);
  }

  /// Signals the parts' processes and their children, all with one command.
  void signal(String signal, List<String> parts) {
    Signals.send(
        signal,
        parts.stream()
            .map(part ->
                process(part)
                    .handle()
                    .orElseThrow(() -> new AssertionError(part + " has ended by itself")))
            .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
            .toList());
  }

  void restart(List<String> parts) throws InterruptedException {
    for (String part : parts) {
      process(part).launch();
    }
    for (String part : parts) {
      process(part).awaitServing();
    }
  }

  void executeBehindTheServices(String sql) throws SQLException {
    servers.execute("waymark", sql);
  }

  @Override
  public void close() throws IOException {
    processes.close();
    for (Relay relay : relays.values()) {
      relay.close();
    }
  }
}
