package dev.waymark.launcher.up;

import dev.waymark.launcher.local.DataFolder;
import dev.waymark.launcher.local.Part;
import dev.waymark.launcher.local.Probes;
import dev.waymark.launcher.local.RunningPlatform;
import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.Installation;
import dev.waymark.launcher.process.ProcessIdentity;
import dev.waymark.launcher.process.Program;
import dev.waymark.launcher.servers.LocalServer;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.ServerLibraries;
import dev.waymark.launcher.terminal.CommandException;
import dev.waymark.launcher.terminal.Terminal;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.ClosedByInterruptException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/// The servers and services of one data folder, from first start to last stop.
final class Platform {
  private static final Duration ROUTE_PATIENCE = Duration.ofMinutes(2);
  private static final Duration NEWS_INTERVAL = Duration.ofSeconds(40);

  private final Instant begun = Instant.now();
  private final DataFolder folder;
  private final RunFolder run;
  private final Overrides overrides;
  private final URI url;
  private final String adminKey;
  private final String adminKeySource;
  private final Map<String, String> serverSettings = new TreeMap<>();
  private final Map<ServerKind, Supervisor> servers = new EnumMap<>(ServerKind.class);

  /// The first of these holds the gateway.
  private final List<Supervisor> services = new ArrayList<>();

  /// Chooses every port and writes every setting. Nothing is started yet.
  Platform(DataFolder folder, ListenAddress gateway, Overrides overrides, boolean processes)
      throws IOException {
    this.folder = folder;
    this.overrides = overrides;
    run = new RunFolder(folder.run());
    url = gateway.url();
    Installation installation = Installation.current();
    run.fill(installation);
    planServers(new ServerLibraries(installation, folder.nativePrograms()));
    folder.noteExternal(overrides.externalState());
    List<ServiceInstance> planned = ServiceInstance.plan(gateway, overrides);
    var settings = new ServiceSettings(folder, overrides, planned, serverSettings);
    Set<Service> leftOut =
        Service.optionalAmong(overrides.get("waymark.launcher.without").orElse(""));
    List<ServiceInstance> instances =
        planned.stream().filter(instance -> !leftOut.contains(instance.service())).toList();
    adminKey = settings.adminKey();
    adminKeySource = settings.adminKeySource();
    for (ServiceInstance instance : instances) {
      settings.write(instance);
    }
    for (List<ServiceInstance> together :
        processes ? instances.stream().map(List::of).toList() : List.of(instances)) {
      services.add(
          supervise(
              new ServiceProgram(together, run, overrides),
              ".out",
              together.stream().map(ServiceInstance::part).toList()));
    }
  }

  URI url() {
    return url;
  }

  String adminKeySource() {
    return adminKeySource;
  }

  String adminKey() {
    return adminKey;
  }

  /// Starts all parts side by side, and returns once the gateway's routes work. Services wait for
  /// Kafka and ZooKeeper by themselves, but need PostgreSQL from their first moment.
  void start() throws InterruptedException {
    publish();
    Map<ServerKind, CompletableFuture<Void>> serverStarts = new EnumMap<>(ServerKind.class);
    servers.forEach((kind, server) -> serverStarts.put(kind, server.start()));
    List<CompletableFuture<Void>> starts = new ArrayList<>(serverStarts.values());
    if (serverStarts.containsKey(ServerKind.POSTGRES)) {
      awaitAll(List.of(serverStarts.get(ServerKind.POSTGRES)));
    }
    services.forEach(service -> starts.add(service.start()));
    awaitAll(starts);
    awaitRoute(url.resolve("/api/v1/suggest?q="));
  }

  /// Stops callers before what they call: the gateway, then the services, then the servers.
  void stop() {
    Parallel.forEach(services.subList(0, 1), Supervisor::stop);
    Parallel.forEach(services.subList(1, services.size()), Supervisor::stop);
    Parallel.forEach(List.copyOf(servers.values()), Supervisor::stop);
  }

  private void planServers(ServerLibraries libraries) throws IOException {
    for (ServerKind kind : ServerKind.values()) {
      if (!overrides.locates(kind)) {
        LocalServer server = LocalServer.of(kind, folder.server(kind.partName()), libraries);
        serverSettings.putAll(server.endpoint().settings());
        var part =
            new Part(
                server.name(),
                Part.State.STARTING,
                null,
                server.endpoint().address(),
                null,
                server.description());
        servers.put(kind, supervise(server, ".log", List.of(part)));
      }
    }
  }

  private Supervisor supervise(Program program, String outputSuffix, List<Part> parts) {
    var process =
        new ChildProcess(
            program,
            run.pidFile(program.name()),
            folder.logs().resolve(program.name() + outputSuffix));
    return new Supervisor(program.name(), process, parts, this::publish);
  }

  private List<Part> parts() {
    return Stream.concat(servers.values().stream(), services.stream())
        .flatMap(supervisor -> supervisor.parts().stream())
        .toList();
  }

  private synchronized void publish() {
    try {
      new RunningPlatform(
              ProcessIdentity.of(ProcessHandle.current()), url, adminKey, serverSettings, parts())
          .publishIn(folder);
    } catch (ClosedByInterruptException _) {
      // The platform is stopping.
    } catch (IOException e) {
      Terminal.tell("`waymark status` may be out of date: " + e);
    }
  }

  /// Waits for all to succeed, or for the first to fail.
  private void awaitAll(List<CompletableFuture<Void>> starts) throws InterruptedException {
    List<CompletableFuture<Void>> pending = new ArrayList<>(starts);
    while (!pending.isEmpty()) {
      try {
        CompletableFuture.anyOf(pending.toArray(CompletableFuture<?>[]::new))
            .get(NEWS_INTERVAL.toSeconds(), TimeUnit.SECONDS);
      } catch (TimeoutException _) {
        tellWhatIsLate();
      } catch (ExecutionException e) {
        throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
      }
      pending.removeIf(start -> start.state() == Future.State.SUCCESS);
    }
  }

  /// A service waits without a limit, also for an external server whose address is wrong.
  private void tellWhatIsLate() {
    List<String> late =
        parts().stream()
            .filter(part ->
                part.managementUrl() == null
                    ? part.state() != Part.State.UP
                    : !Probes.isReady(part.managementUrl()))
            .map(Part::name)
            .toList();
    if (!late.isEmpty()) {
      Terminal.tell(
          "Still waiting for %s. The logs are in %s"
              .formatted(String.join(", ", late), folder.logs()));
      for (String part : late) {
        ServiceLog.of(folder, part)
            .lastTrouble(begun)
            .ifPresent(reason -> Terminal.tell("  " + part + ": " + reason));
      }
    }
  }

  private void awaitRoute(URI route) throws InterruptedException {
    long deadline = System.nanoTime() + ROUTE_PATIENCE.toNanos();
    while (!Probes.answersOk(route)) {
      if (System.nanoTime() - deadline > 0) {
        throw new CommandException(
            "Every part is up, but %s does not answer. The logs are in %s"
                .formatted(route, folder.logs()));
      }
      Thread.sleep(Duration.ofMillis(100));
    }
  }
}
