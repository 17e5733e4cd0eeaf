package dev.waymark.aggregator.streaming;

import static org.awaitility.Awaitility.await;

import dev.waymark.aggregator.AggregatorApplication;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.health.contributor.Status;
import org.springframework.context.ConfigurableApplicationContext;

/// The failures after which a stream would never run again by itself.
class RecoveryTest {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  @TempDir static Path folder;
  private static TestServers servers;

  @BeforeAll
  static void startKafka() {
    servers = TestServers.start(folder, ServerKind.KAFKA);
  }

  @AfterAll
  static void stopKafka() {
    servers.close();
  }

  @Test
  void neitherAFailedAssignmentNorDamagedStoresKeepItDown() throws IOException {
    failAnAssignment();
    try (var service = start()) {
      awaitUp(service);
    }

    try (Stream<Path> files =
        Files.find(folder.resolve("service"), 8, (file, _) -> file.endsWith("CURRENT"))) {
      Files.writeString(files.findFirst().orElseThrow(), "damaged");
    }

    try (var service = start()) {
      awaitUp(service);
    }
  }

  /// Joins the group as the service would, but before its topics exist. To the group's leader that
  /// looks the same as a broker that has yet to load them.
  private static void failAnAssignment() {
    var topology = new Topology().addSource("commands", QueryTopics.COMMANDS.name());
    var settings =
        new StreamsConfig(
            Map.of(
                "application.id",
                QueryTopics.AGGREGATOR,
                "bootstrap.servers",
                servers.get(ServerKind.KAFKA).endpoint().address(),
                "main.consumer.group.instance.id",
                "count-aggregator",
                "default.key.serde",
                Serdes.ByteArraySerde.class,
                "default.value.serde",
                Serdes.ByteArraySerde.class,
                "state.dir",
                folder.resolve("earlier").toString()));
    try (var earlier = new KafkaStreams(topology, settings)) {
      earlier.start();
      await().atMost(PATIENCE).until(() -> earlier.state() == KafkaStreams.State.ERROR);
    }
  }

  private static void awaitUp(ConfigurableApplicationContext service) {
    await()
        .atMost(PATIENCE)
        .until(() -> service.getBean(Aggregation.class).health().getStatus().equals(Status.UP));
  }

  private static ConfigurableApplicationContext start() {
    Map<String, String> settings = new HashMap<>(servers.settings());
    settings.putAll(
        Map.of(
            "server.address", "127.0.0.1",
            "server.port", "0",
            "management.server.port", "-1",
            "logging.console.enabled", "false",
            "waymark.instance", "count-aggregator",
            "waymark.data-dir", folder.resolve("service").toString(),
            "waymark.security.identity-secret", "s".repeat(32),
            "waymark.security.hash-key", "k".repeat(32)));
    return new SpringApplicationBuilder(AggregatorApplication.class)
        .run(settings.entrySet().stream().map(setting -> "--" + setting).toArray(String[]::new));
  }
}
