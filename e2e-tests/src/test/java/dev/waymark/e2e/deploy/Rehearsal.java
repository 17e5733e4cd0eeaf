package dev.waymark.e2e.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.servers.Processes;
import dev.waymark.e2e.support.Client;
import dev.waymark.launcher.process.Checkout;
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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;

/// A deployment's services as processes, with the image's command and the deployment's arguments
/// and environment. Hosts, ports, folders and the servers' passwords are replaced, and a JVM is
/// told its container's memory.
public final class Rehearsal {

  private final Deployment deployment;
  private final Path root;
  private final Image image = Image.read();

  /// By the name of a service's container, or of a server.
  private final Map<String, Integer> ports;

  private final Map<String, String> passwords;
  private final Processes processes;

  /// Starts all at once, as an orchestrator does, and returns when all their probes succeed.
  ///
  /// @param root stands for `/`

  public Rehearsal(
      Deployment deployment, Path root, StandIns servers, Network network, Processes processes)
      throws IOException, InterruptedException {
    this.deployment = deployment;
    this.root = root;
    ports = new HashMap<>(servers.ports());
    passwords = servers.passwords();
    this.processes = processes;
    var programs = new ArrayList<Program>();
    for (Container service : deployment.services()) {
      int port = Loopback.claimPort();
      ports.put(service.name(), network.portFor(service.name(), port));
      programs.add(new AsProcess(service, port, Loopback.claimPort()));
    }
    for (Program program : programs) {
      processes.launch(program.name(), program);
    }
    processes.awaitServing();
  }

  Client visitor() {
    return new Client(URI.create("http://" + Loopback.HOST + ":" + ports.get("gateway")), Map.of());
  }

  public Client admin() {
    return visitor().withKey(deployment.setting("WAYMARK_SECURITY_ADMINKEY").orElseThrow());
  }

  /// Who is connected to whom at this moment, by the kernel's account.
  Set<Call> calls() throws IOException {
    var names = new HashMap<Integer, String>();
    ports.forEach((name, port) -> names.put(port, name));
    Map<String, Integer> remotePorts = Sockets.remotePorts();
    var calls = new HashSet<Call>();
    for (String caller : deployment.services().stream().map(Container::name).toList()) {
      Sockets.of(processes.byName().get(caller).handle().orElseThrow()).stream()
          .map(socket -> names.get(remotePorts.get(socket)))
          .filter(Objects::nonNull)
          .forEach(callee -> calls.add(new Call(caller, callee)));
    }
    return calls;
  }

  record Call(String from, String to) {}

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
    private final int port;
    private final int managementPort;

    AsProcess(Container service, int port, int managementPort) {
      this.port = port;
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
                  // S3Proxy has no certificate of a public authority.
                  Address.PATTERN
                      .matcher(
                          name.endsWith("S3_ENDPOINT") ? value.replace("https:", "http:") : value)
                      .replaceAll(match -> "localhost:" + portOf(Address.of(match)))));
      Address.redisOf(service)
          .ifPresent(redis ->
              environment.putAll(
                  Map.of(
                      Address.REDIS_HOST, Loopback.HOST, Address.REDIS_PORT, "" + portOf(redis))));
      passwords.forEach(environment::replace);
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
              "SERVER_PORT", "" + port,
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
