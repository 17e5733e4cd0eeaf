package dev.waymark.e2e.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Client;
import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.Program;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;

/// A deployment's services as processes, with the image's command and the deployment's arguments
/// and environment. Hosts, ports and folders are replaced, and a JVM is told its container's
/// memory.
final class Rehearsal implements AutoCloseable {

  private final Deployment deployment;
  private final Path root;
  private final Image image = Image.read();

  /// By the name of a service's container, or of a server.
  private final Map<String, Integer> ports;

  private final Map<String, ChildProcess> processes = new LinkedHashMap<>();

  /// @param root stands for `/`
  /// @param servers each server's port on loopback
  Rehearsal(Deployment deployment, Path root, Map<String, Integer> servers) throws IOException {
    this.deployment = deployment;
    this.root = root;
    ports = new HashMap<>(servers);
    deployment.services().forEach(service -> ports.put(service.name(), Loopback.claimPort()));
  }

  /// Starts all at once, as an orchestrator does, and returns when all their probes succeed.
  void start() throws InterruptedException {
    for (Container service : deployment.services()) {
      var process =
          new ChildProcess(
              new AsProcess(service, Loopback.claimPort()),
              root.resolve(service.name() + ".pid"),
              root.resolve(service.name() + ".log"));
      processes.put(service.name(), process);
      process.launch();
    }
    for (ChildProcess process : processes.values()) {
      process.awaitServing();
    }
  }

  Client visitor() {
    return new Client(URI.create("http://" + Loopback.HOST + ":" + ports.get("gateway")), Map.of());
  }

  Client admin() {
    return visitor().withKey(deployment.setting("WAYMARK_SECURITY_ADMINKEY"));
  }

  /// Who is connected to whom at this moment, by the kernel's account.
  Set<Call> calls() throws IOException {
    var names = new HashMap<Integer, String>();
    ports.forEach((name, port) -> names.put(port, name));
    Map<String, Integer> remotePorts = Sockets.remotePorts();
    var calls = new HashSet<Call>();
    for (var process : processes.entrySet()) {
      Sockets.of(process.getValue().handle().orElseThrow()).stream()
          .map(socket -> names.get(remotePorts.get(socket)))
          .filter(Objects::nonNull)
          .forEach(callee -> calls.add(new Call(process.getKey(), callee)));
    }
    return calls;
  }

  record Call(String from, String to) {}

  @Override
  public void close() {
    processes.values().forEach(process -> process.handle().ifPresent(ProcessHandle::destroy));
    try {
      for (ChildProcess process : processes.values()) {
        process.stop();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private int portOf(Address address) {
    List<String> answering =
        address.isOutside()
            ? List.of("object-store")
            : deployment.answering(address.host(), address.port());
    assertThat(answering).as("what answers at %s", address).isNotEmpty();
    return ports.get(answering.getFirst());
  }

  private final class AsProcess implements Program {

    private final Container service;
    private final int managementPort;

    AsProcess(Container service, int managementPort) {
      this.service = service;
      this.managementPort = managementPort;
    }

    @Override
    public String name() {
      return service.name();
    }

    @Override
    public ProcessBuilder prepare() throws IOException {
      Path own = root.resolve(service.name());
      String jar =
          Checkout.built(service.module() + "/target/" + service.module() + ".jar").toString();
      var command = new ArrayList<>(image.entrypoint());
      command.set(0, Commands.java().getFirst());
      command.set(command.indexOf(Image.JAR), jar);
      command.addAll(
          1,
          List.of(
              "-XX:MaxRAM=" + service.memory(),
              "-Djava.io.tmpdir=" + Files.createDirectories(own.resolve("tmp"))));
      command.addAll(service.arguments());

      var builder = new ProcessBuilder(command);
      Map<String, String> environment = builder.environment();
      environment.keySet().removeIf(name -> name.matches("(WAYMARK|SPRING)_.*"));
      environment.putAll(image.environment());
      service
          .environment()
          .forEach((name, value) ->
              environment.put(
                  name,
                  Address.PATTERN
                      .matcher(value)
                      .replaceAll(match -> "localhost:" + portOf(Address.of(match)))));
      Address.redisOf(service)
          .ifPresent(redis ->
              environment.putAll(
                  Map.of(
                      Address.REDIS_HOST, Loopback.HOST, Address.REDIS_PORT, "" + portOf(redis))));
      Path data = Files.createDirectories(own.resolve("data"));
      environment.replaceAll((_, value) ->
          value
              .replaceAll(
                  "/(etc|var/lib)/waymark/(?!data)",
                  Matcher.quoteReplacement(root.toString()) + "$0")
              .replace("/var/lib/waymark/data", data.toString()));
      environment.putAll(
          Map.of(
              "SERVER_ADDRESS", Loopback.HOST,
              "SERVER_PORT", "" + ports.get(service.name()),
              "MANAGEMENT_SERVER_ADDRESS", Loopback.HOST,
              "MANAGEMENT_SERVER_PORT", "" + managementPort,
              // The host of the site that the test has crawled.
              "WAYMARK_CRAWLER_ALLOWEDPRIVATEHOSTS", Loopback.HOST));
      return builder;
    }

    @Override
    public boolean isServing(long pid) {
      try {
        for (List<String> probe : service.probes()) {
          if (!Commands.succeeds(
              probe.stream().map(word -> word.replace("8081", "" + managementPort)).toList())) {
            return false;
          }
        }
        return true;
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
        return false;
      }
    }
  }
}
