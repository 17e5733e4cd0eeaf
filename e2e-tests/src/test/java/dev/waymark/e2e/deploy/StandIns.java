package dev.waymark.e2e.deploy;

import dev.waymark.e2e.servers.Amended;
import dev.waymark.e2e.servers.Certificates;
import dev.waymark.e2e.servers.Processes;
import dev.waymark.e2e.servers.SecuredKafka;
import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.servers.Endpoint;
import dev.waymark.launcher.servers.LocalServer;
import dev.waymark.launcher.servers.S3Proxy;
import dev.waymark.launcher.servers.ServerKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/// The launcher's servers and S3Proxy in place of a deployment's, with passwords of their own.
/// Where it has a Kafka user, PostgreSQL and Kafka demand TLS, as the operators' do.
public final class StandIns {

  private static final String S3 = "WAYMARK_OBJECTSTORE_S3_";

  private final Deployment deployment;
  private final Path root;
  private final Network network;
  private final Processes processes;
  private final Map<String, Integer> ports = new HashMap<>();
  private final Map<String, String> passwords = new HashMap<>();
  private final LocalServer postgres;

  /// Returns once all serve.
  public StandIns(Deployment deployment, Path root, Network network, Processes processes)
      throws Exception {
    this.deployment = deployment;
    this.root = root;
    this.network = network;
    this.processes = processes;
    postgres = withPassword(ServerKind.POSTGRES, "SPRING_DATASOURCE_PASSWORD");
    launch(withPassword(ServerKind.REDIS, "SPRING_DATA_REDIS_PASSWORD"), "", "");
    launch(local(ServerKind.ZOOKEEPER), "", "");
    if (deployment.setting(S3 + "BUCKET").isPresent()) {
      launchS3();
    }
    if (deployment instanceof Overlay overlay && overlay.all("KafkaUser").findAny().isPresent()) {
      startAsTheOperatorsDo(overlay, overlay.all("KafkaUser").findAny().orElseThrow());
    } else {
      launch(postgres, "", "");
      launch(
          local(ServerKind.KAFKA),
          "server.properties",
          "advertised.listeners=PLAINTEXT://localhost:PORT\n");
      processes.awaitServing();
    }
    execute("postgres", "create database waymark");
  }

  private void launchS3() throws IOException, InterruptedException {
    int port = Loopback.claimPort();
    ports.put("object-store", network.portFor("object-store", port));
    Files.createDirectories(
        root.resolve("s3/buckets").resolve(deployment.setting(S3 + "BUCKET").orElseThrow()));
    processes.launch(
        "object-store",
        new S3Proxy(
            Checkout.root().resolve("common/objectstore/src/test/s3proxy/pom.xml"),
            root.resolve("s3"),
            port,
            deployment.setting(S3 + "SECRETKEY").orElseThrow(),
            Map.of("s3proxy.identity", deployment.setting(S3 + "ACCESSKEY").orElseThrow())));
  }

  private void startAsTheOperatorsDo(Overlay overlay, JsonNode user) throws Exception {
    var certificates = Certificates.make(root.resolve("certificates"), List.of("localhost"));
    for (String file : overlay.projectedFiles()) {
      Path copy = Path.of(root + file);
      Files.createDirectories(copy.getParent());
      Files.copy(Path.of(certificates.certificate("authority")), copy);
    }
    launch(
        postgres,
        "cluster/postgresql.conf",
        "ssl = on\nssl_cert_file = '%s'\nssl_key_file = '%s'\n"
            .formatted(certificates.certificate("server"), certificates.key("server")));
    var kafka = new SecuredKafka(root, certificates, 1, "localhost", false);
    kafka.launch(processes);
    ports.put("kafka", kafka.port());
    processes.awaitServing();
    kafka.admit(Overlay.nameOf(user), overlay.valueOf(user.findValue("valueFrom")));
  }

  /// Adds lines to a file of its settings, if there are any. `PORT` in them is where it is reached.
  private void launch(LocalServer server, String file, String lines) throws InterruptedException {
    int port = network.portFor(server.name(), server.endpoint().port());
    ports.put(server.name(), port);
    processes.launch(
        server.name(),
        lines.isEmpty()
            ? server
            : new Amended(
                server,
                root.resolve(server.name()).resolve(file),
                lines.replace("PORT", "" + port)));
  }

  private LocalServer withPassword(ServerKind kind, String variable) throws IOException {
    LocalServer server = local(kind);
    passwords.put(variable, server.endpoint().password());
    return server;
  }

  private LocalServer local(ServerKind kind) throws IOException {
    return LocalServer.standIn(kind, root.resolve(kind.partName()));
  }

  public void execute(String database, String sql) throws SQLException {
    Endpoint at = postgres.endpoint();
    try (var connection =
            DriverManager.getConnection(
                "jdbc:postgresql://" + at.address() + "/" + database, "waymark", at.password());
        var statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  /// Where the services are to call each.
  Map<String, Integer> ports() {
    return ports;
  }

  /// By the variable in which a service is given each.
  Map<String, String> passwords() {
    return passwords;
  }
}
