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

/// The services of the Compose file, four real servers and S3Proxy, each a process behind a
/// [Relay].
final class RelayedRig implements Rig, AutoCloseable {

  private final Path root;
  private final Map<String, Relay> relays = new HashMap<>();
  private final Processes processes;
  private StandIns servers;
  private Rehearsal services;
  private boolean hasLaunched;

  RelayedRig(Path root, Processes processes) {
    this.root = root;
    this.processes = processes;
  }

  void start() throws Exception {
    Network relayed = (part, port) -> relays.computeIfAbsent(part, _ -> new Relay(port)).port();
    var deployment = new WithS3(ComposeFile.in(root));
    servers = new StandIns(deployment, root, relayed, processes);
    services = new Rehearsal(deployment, root, servers, relayed, processes);
  }

  List<String> parts() {
    return List.copyOf(processes.byName().keySet());
  }

  @Override
  public Client admin() {
    return services.admin();
  }

  @Override
  public void begin(Fault fault) throws InterruptedException {
    switch (fault.kind()) {
      case KILL -> signal("KILL", fault);
      case FREEZE -> signal("STOP", fault);
      case RESTART -> processesOf(fault).getFirst().stop();
      case CUT -> become(Relay.State.CUT, fault);
      case SILENCE -> become(Relay.State.SILENT, fault);
      case LOSE_ANSWERS -> become(Relay.State.ONE_WAY, fault);
      case DELAY -> become(Relay.State.SLOW, fault);
      case CLOCK_AHEAD, CLOCK_BEHIND ->
          throw new IllegalArgumentException(fault + " needs a ClockRig");
    }
  }

  @Override
  public void end(Fault fault) throws InterruptedException {
    switch (fault.kind()) {
      case KILL, RESTART -> restart(fault);
      case FREEZE -> signal("CONT", fault);
      case LOSE_ANSWERS -> {
        become(Relay.State.CUT, fault);
        become(Relay.State.OPEN, fault);
      }
      default -> become(Relay.State.OPEN, fault);
    }
  }

  private void become(Relay.State state, Fault fault) {
    fault.parts().forEach(part -> relays.get(part).become(state));
  }

  private List<ChildProcess> processesOf(Fault fault) {
    return fault.parts().stream().map(processes.byName()::get).toList();
  }

  /// Signals the parts' processes and their children, all with one command.
  private void signal(String signal, Fault fault) {
    Signals.send(
        signal,
        processesOf(fault).stream()
            .map(process ->
                process
                    .handle()
                    .orElseThrow(
                        () -> new AssertionError("A part has ended by itself before " + fault)))
            .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
            .toList());
  }

  private void restart(Fault fault) throws InterruptedException {
    hasLaunched = true;
    for (ChildProcess process : processesOf(fault)) {
      process.launch();
    }
  }

  @Override
  public void awaitRunning() throws InterruptedException {
    if (hasLaunched) {
      processes.awaitServing();
    }
    hasLaunched = false;
  }

  @Override
  public void executeBehindTheServices(String sql) throws SQLException {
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
