package dev.waymark.e2e.faults;

import dev.waymark.e2e.deploy.ComposeFile;
import dev.waymark.e2e.deploy.Network;
import dev.waymark.e2e.deploy.Rehearsal;
import dev.waymark.e2e.deploy.StandIns;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Signals;
import dev.waymark.launcher.process.ChildProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Stream;

/// The services of the Compose file and four real servers, each a process behind a [Relay].
final class Rig implements AutoCloseable {

  private final Map<String, Relay> relays = new HashMap<>();
  private final SequencedMap<String, ChildProcess> parts = new LinkedHashMap<>();
  private final StandIns servers;
  private final Rehearsal services;

  Rig(Path root) throws IOException, InterruptedException {
    Network relayed = (part, port) -> relays.computeIfAbsent(part, _ -> new Relay(port)).port();
    ComposeFile compose = ComposeFile.in(root);
    servers = new StandIns(compose, root, relayed);
    services = new Rehearsal(compose, root, servers.ports(), relayed);
    parts.putAll(servers.processes().byName());
    parts.putAll(services.processes().byName());
  }

  void start() throws InterruptedException, SQLException {
    servers.start();
    services.processes().start();
  }

  List<String> parts() {
    return List.copyOf(parts.keySet());
  }

  Client admin() {
    return services.admin();
  }

  Relay relay(String part) {
    return relays.get(part);
  }

  ChildProcess process(String part) {
    return parts.get(part);
  }

  /// Signals the parts' processes and their children, all with one command.
  void signal(String signal, List<String> names) {
    Signals.send(
        signal,
        names.stream()
            .map(name ->
                parts
                    .get(name)
                    .handle()
                    .orElseThrow(() -> new AssertionError(name + " has ended by itself")))
            .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
            .toList());
  }

  void restart(List<String> names) throws InterruptedException {
    for (String name : names) {
      parts.get(name).launch();
    }
    for (String name : names) {
      parts.get(name).awaitServing();
    }
  }

  void executeBehindTheServices(String sql) throws SQLException {
    servers.execute("waymark", sql);
  }

  @Override
  public void close() throws IOException {
    services.processes().close();
    servers.close();
    for (Relay relay : relays.values()) {
      relay.close();
    }
  }
}
