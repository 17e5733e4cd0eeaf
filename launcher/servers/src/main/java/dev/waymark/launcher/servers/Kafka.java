package dev.waymark.launcher.servers;

import static java.util.Map.entry;

import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.PrivateFiles;
import dev.waymark.launcher.servers.child.KafkaMain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/// One Kafka node, both broker and controller.
final class Kafka implements LocalServer {
  private static final Map<String, String> FIXED_SETTINGS =
      Map.ofEntries(
          entry("process.roles", "broker,controller"),
          entry("node.id", "1"),
          entry("controller.listener.names", "CONTROLLER"),
          entry("auto.create.topics.enable", "false"),
          // With no replica to fall back on, a record is durable only once it is on the disk.
          entry("log.flush.interval.messages", "1"),
          // Only finished segments are compacted, and by default one lasts a week.
          entry("log.roll.ms", "300000"),
          entry("offsets.topic.replication.factor", "1"),
          entry("offsets.topic.num.partitions", "2"),
          entry("transaction.state.log.replication.factor", "1"),
          entry("transaction.state.log.min.isr", "1"),
          entry("transaction.state.log.num.partitions", "2"),
          entry("share.coordinator.state.topic.replication.factor", "1"),
          entry("share.coordinator.state.topic.min.isr", "1"),
          entry("group.initial.rebalance.delay.ms", "0"),
          entry("group.streams.initial.rebalance.delay.ms", "0"),
          entry("log.cleaner.dedupe.buffer.size", Integer.toString(32 << 20)),
          // Otherwise an idle controller writes and syncs an empty record twice a second.
          entry("metadata.max.idle.interval.ms", "60000"),
          // Each thread wakes three times a second, and the controller has as many again.
          entry("num.network.threads", "1"),
          entry("num.io.threads", "4"),
          // After a crash the broker cannot register until its earlier session has run out.
          entry("broker.heartbeat.interval.ms", "1000"),
          entry("broker.session.timeout.ms", "5000"));

  /// An ApiVersions request: length, API key 18, version 0, correlation id 1, no client id.
  private static final byte[] PROBE =
      HexFormat.of().parseHex("0000000a" + "0012" + "0000" + "00000001" + "ffff");

  /// What follows the length of its answer: the correlation id, and no error.
  private static final byte[] PROBE_ANSWER = HexFormat.of().parseHex("00000001" + "0000");

  private final Path folder;
  private final ServerLibraries libraries;
  private final Endpoint endpoint;
  private final String controllerAddress = Loopback.HOST + ":" + Loopback.claimPort();

  /// @param password empty if it is to take anyone
  Kafka(Path folder, ServerLibraries libraries, String password) {
    this.folder = folder;
    this.libraries = libraries;
    endpoint = new Endpoint(ServerKind.KAFKA, Loopback.HOST, Loopback.claimPort(), password);
  }

  /// A client's entry for JAAS, but for its closing semicolon. On loopback PLAIN is as safe as
  /// SCRAM, and costs no hashing.
  static String login(String password) {
    return "org.apache.kafka.common.security.plain.PlainLoginModule required username=\"waymark\" password=\"%s\""
        .formatted(password);
  }

  @Override
  public Endpoint endpoint() {
    return endpoint;
  }

  @Override
  public String description() {
    return "Kafka %s (bundled)".formatted(libraries.version("kafka_2.13"));
  }

  @Override
  public ProcessBuilder prepare() throws IOException {
    Map<String, String> settings = new HashMap<>(FIXED_SETTINGS);
    // Relative to the working folder, because Kafka would split a full path at any comma.
    settings.put("log.dirs", "log");
    settings.put(
        "listeners",
        "PLAINTEXT://%s,CONTROLLER://%s".formatted(endpoint.address(), controllerAddress));
    settings.put("controller.quorum.voters", "1@" + controllerAddress);
    if (!endpoint.password().isEmpty()) {
      settings.putAll(demandingThePassword());
    }
    Path file = PrivateFiles.write(folder.resolve("server.properties"), settings);
    List<String> options =
        List.of(
            "-Xms128m",
            "-Xmx768m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn");
    return new ProcessBuilder(libraries.java(options, KafkaMain.class.getName(), file.toString()))
        .directory(folder.toFile());
  }

  /// On both listeners, whose names stay. The node also logs in to itself.
  private Map<String, String> demandingThePassword() {
    String entry =
        "%s user_waymark=\"%s\";".formatted(login(endpoint.password()), endpoint.password());
    return Map.of(
        "listener.security.protocol.map", "PLAINTEXT:SASL_PLAINTEXT,CONTROLLER:SASL_PLAINTEXT",
        "inter.broker.listener.name", "PLAINTEXT",
        "sasl.enabled.mechanisms", "PLAIN",
        "sasl.mechanism.inter.broker.protocol", "PLAIN",
        "sasl.mechanism.controller.protocol", "PLAIN",
        "listener.name.plaintext.plain.sasl.jaas.config", entry,
        "listener.name.controller.plain.sasl.jaas.config", entry);
  }

  /// The port opens early, but the broker answers on it only once it has recovered its logs.
  @Override
  public boolean isServing(long pid) throws IOException {
    return Loopback.answers(endpoint.port(), PROBE, Integer.BYTES, PROBE_ANSWER);
  }
}
