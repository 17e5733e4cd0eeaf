package dev.waymark.e2e.servers;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Platform;
import dev.waymark.launcher.local.Probes;
import dev.waymark.launcher.process.ChildProcess;
import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.process.Program;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/// Services as processes, which are told everything through their environment.
final class Services implements AutoCloseable {
  static final List<String> ALL =
      List.of(
          "gateway",
          "account-service",
          "typeahead-service",
          "trie-shard-service",
          "count-aggregator",
          "web-search-service",
          "business-service",
          "geo-search-service",
          "shortener-service",
          "analytics-query-service");

  private final Path folder;
  private final Processes processes;
  private final Hosts hosts;
  private final List<Instance> instances = new ArrayList<>();
  private final Map<String, String> shared = new HashMap<>();

  /// Plans an instance for each mention of a service, and starts none.
  Services(Path root, List<String> modules) throws IOException {
    folder = root.resolve("services");
    processes = new Processes(folder);
    hosts = Hosts.in(folder);
    modules.forEach(module -> instances.add(new Instance(module, module + "-" + instances.size())));
    for (String module : ALL) {
      List<String> urls = of(module).stream().map(instance -> instance.url.toString()).toList();
      shared.put(
          "WAYMARK_SERVICES_" + module.toUpperCase(Locale.ROOT),
          urls.isEmpty() ? freeUrl().toString() : String.join(",", urls));
    }
    for (String secret : List.of("ADMINKEY", "IDENTITYSECRET", "HASHKEY")) {
      shared.put("WAYMARK_SECURITY_" + secret, PrivateFiles.newSecret());
    }
    shared.put("SERVER_ADDRESS", Loopback.HOST);
    shared.put("MANAGEMENT_SERVER_ADDRESS", Loopback.HOST);
    shared.put("WAYMARK_CRAWLER_ALLOWEDPRIVATEHOSTS", Loopback.HOST);
    shared.put("WAYMARK_GATEWAY_RATELIMIT_ENABLED", "false");
    shared.put("AWS_EC2_METADATA_DISABLED", "true");
  }

  Hosts hosts() {
    return hosts;
  }

  String adminKey() {
    return shared.get("WAYMARK_SECURITY_ADMINKEY");
  }

  String identitySecret() {
    return shared.get("WAYMARK_SECURITY_IDENTITYSECRET");
  }

  List<Instance> all() {
    return instances;
  }

  List<Instance> of(String module) {
    return instances.stream().filter(instance -> instance.module.equals(module)).toList();
  }

  void launch(Map<String, String> environment) throws InterruptedException {
    for (Instance instance : instances) {
      instance.launch(environment);
    }
  }

  void awaitReady() throws InterruptedException {
    processes.awaitServing();
  }

  @Override
  public void close() {
    processes.close();
  }

  private static URI freeUrl() {
    return URI.create("http://" + Loopback.HOST + ":" + Loopback.claimPort());
  }

  final class Instance implements Program {
    private final String module;
    private final String name;
    private final URI url = freeUrl();
    private final URI management = freeUrl();
    private Map<String, String> environment = Map.of();
    private ChildProcess process;

    private Instance(String module, String name) {
      this.module = module;
      this.name = name;
    }

    void launch(Map<String, String> environment) throws InterruptedException {
      this.environment = environment;
      process = processes.launch(name, this);
    }

    /// Stops it with SIGTERM, and returns once its successor is ready.
    void replace(Map<String, String> environment) throws InterruptedException {
      this.environment = environment;
      process.start();
    }

    /// Sends SIGTERM, and returns the exit status.
    int terminate() throws InterruptedException {
      process.handle().orElseThrow().destroy();
      return process.awaitExit();
    }

    Client visitor() {
      return new Client(url, Map.of());
    }

    boolean isLive() {
      return Probes.answersOk(management.resolve("/actuator/health/liveness"));
    }

    boolean isReady() {
      return Probes.isReady(management);
    }

    String log() throws IOException {
      Path file = processes.logOf(name);
      return Files.exists(file) ? Files.readString(file) : "";
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public ProcessBuilder prepare() {
      var command = new ArrayList<>(Commands.java());
      command.addAll(Platform.QUICK_START);
      Collections.addAll(
          command,
          hosts.javaOption(),
          "-jar",
          Path.of("..", module, "target", module + ".jar").toString());
      var builder = new ProcessBuilder(command);
      Map<String, String> all = builder.environment();
      all.clear();
      all.putAll(shared);
      all.putAll(environment);
      all.put("SERVER_PORT", Integer.toString(url.getPort()));
      all.put("MANAGEMENT_SERVER_PORT", Integer.toString(management.getPort()));
      all.put("WAYMARK_INSTANCE", name);
      all.put("WAYMARK_DATADIR", folder.resolve(name).toString());
      all.put("WAYMARK_SHARD_ADVERTISEDURL", url.toString());
      return builder;
    }

    @Override
    public boolean isServing(long pid) {
      return isReady();
    }

    @Override
    public String toString() {
      return name;
    }
  }
}
