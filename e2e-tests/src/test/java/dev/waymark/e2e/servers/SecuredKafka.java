package dev.waymark.e2e.servers;

import static java.util.stream.Collectors.toMap;

import dev.waymark.launcher.process.Commands;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.servers.LocalServer;
import dev.waymark.launcher.servers.ServerKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;

/// Brokers that ask for SCRAM over TLS, keep each record on all of them, and give Waymark only the
/// rights that the manual lists.
public final class SecuredKafka {
  public static final String HOST = "kafka.test";

  private static final Map<ResourceType, String> RIGHTS =
      Map.of(
          ResourceType.TOPIC, "Create Describe_Configs Read Write Delete",
          ResourceType.GROUP, "Read",
          ResourceType.TRANSACTIONAL_ID, "Write");

  private final Path folder;
  private final Certificates certificates;
  private final List<Integer> ports;
  private final String host;
  private final boolean asksForCertificates;
  private final String clusterId = "A" + Uuid.randomUuid().toString().substring(1);
  private final int controllerPort = Loopback.claimPort();
  private String plainAddress = "";

  public SecuredKafka(
      Path folder,
      Certificates certificates,
      int brokers,
      String host,
      boolean asksForCertificates) {
    this.host = host;
    this.asksForCertificates = asksForCertificates;
    this.folder = folder;
    this.certificates = certificates;
    ports = Stream.generate(Loopback::claimPort).limit(brokers).toList();
  }

  public int port() {
    return ports.getFirst();
  }

  public void launch(Processes processes) throws IOException, InterruptedException {
    for (int node = 0; node < ports.size(); node++) {
      Path home = folder.resolve("kafka-" + node);
      var server = LocalServer.standIn(ServerKind.KAFKA, home);
      plainAddress = server.endpoint().address();
      var broker = new Amended(server, home.resolve("server.properties"), settingsOf(node));
      format(broker);
      processes.launch("kafka-" + node, broker);
    }
  }

  /// Left to itself, each would found a cluster of its own.
  private void format(Amended broker) throws IOException, InterruptedException {
    ProcessBuilder builder = broker.prepare();
    List<String> start = builder.command();
    var command = new ArrayList<>(start.subList(0, start.indexOf("-cp") + 2));
    Collections.addAll(
        command,
        "kafka.tools.StorageTool",
        "format",
        "--cluster-id=" + clusterId,
        "--config=" + broker.file());
    Commands.run(builder.command(command));
  }

  private String settingsOf(int node) {
    String controller = Loopback.HOST + ":" + controllerPort;
    return """
    node.id=%d
    process.roles=broker%s
    controller.quorum.voters=0@%s
    listeners=PLAINTEXT://%s,SASL_SSL://%s:%d%s
    advertised.listeners=PLAINTEXT://%s,SASL_SSL://%s:%d
    listener.security.protocol.map=PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL,CONTROLLER:PLAINTEXT
        broker.session.timeout.ms=30000
    default.replication.factor=%d
    min.insync.replicas=%d
    authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer
    super.users=User:ANONYMOUS
    sasl.enabled.mechanisms=SCRAM-SHA-512
    listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required;
    listener.name.sasl_ssl.ssl.client.auth=%s
    ssl.keystore.type=PEM
    ssl.keystore.location=%s
    ssl.truststore.type=PEM
    ssl.truststore.location=%s
    offsets.topic.replication.factor=%d
    transaction.state.log.replication.factor=%d
    """
        .formatted(
            node,
            node == 0 ? ",controller" : "",
            controller,
            plainAddress,
            Loopback.HOST,
            ports.get(node),
            node == 0 ? ",CONTROLLER://" + controller : "",
            plainAddress,
            host,
            ports.get(node),
            ports.size(),
            ports.size() / 2 + 1,
            asksForCertificates ? "required" : "none",
            certificates.keyAndCertificate("server"),
            certificates.certificate("authority"),
            ports.size(),
            ports.size());
  }

  public void admit(String user, String password) throws ExecutionException, InterruptedException {
    var rights = new ArrayList<AclBinding>();
    RIGHTS.forEach((resource, operations) -> {
      for (String operation : operations.split(" ", -1)) {
        rights.add(
            new AclBinding(
                new ResourcePattern(resource, "waymark.", PatternType.PREFIXED),
                new AccessControlEntry(
                    "User:" + user,
                    "*",
                    AclOperation.fromString(operation),
                    AclPermissionType.ALLOW)));
      }
    });
    var scram = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096);
    try (Admin admin = admin()) {
      admin.createAcls(rights).all().get();
      admin
          .alterUserScramCredentials(
              List.of(new UserScramCredentialUpsertion(user, scram, password)))
          .all()
          .get();
    }
  }

  public Map<String, Integer> replicasByTopic() throws ExecutionException, InterruptedException {
    try (Admin admin = admin()) {
      return admin
          .describeTopics(admin.listTopics().names().get())
          .allTopicNames()
          .get()
          .values()
          .stream()
          .collect(
              toMap(
                  topic -> topic.name(), topic -> topic.partitions().getFirst().replicas().size()));
    }
  }

  private Admin admin() {
    return Admin.create(Map.<String, Object>of("bootstrap.servers", plainAddress));
  }
}
