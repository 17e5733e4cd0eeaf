package dev.waymark.aggregator.streaming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.waymark.aggregator.AggregatorApplication;
import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.messaging.Topic;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.RangeAssignor;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.health.contributor.Status;
import org.springframework.context.ConfigurableApplicationContext;

/// The failures after which a stream would never run again by itself.
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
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
  @Order(1) // It needs a Kafka without topics.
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

  /// RocksDB opens a table with a damaged block, and fails only when it reads that.
  @Test
  @Order(2)
  void countingGoesOnFromTheRightScoreAfterABlockIsDamaged() throws Exception {
    assertCountsOnAfter("glob:**.sst", Damage.ONE_BIT);
  }

  @ParameterizedTest
  @Order(3)
  @EnabledIfSystemProperty(named = "waymark.slow", matches = "true")
  @CsvSource({
    "**.sst, CUT_SHORT",
    "**.sst, EMPTIED",
    "**/MANIFEST-*, ONE_BIT",
    "**/MANIFEST-*, CUT_SHORT",
    "**/MANIFEST-*, EMPTIED",
    "**/OPTIONS-*, CUT_SHORT",
    "**/*metadata, CUT_SHORT",
    "**, ONE_BIT",
    "**, CUT_SHORT",
    "**, EMPTIED"
  })
  void andAfterAnyOtherFileIs(String files, Damage damage) throws Exception {
    assertCountsOnAfter("glob:" + files, damage);
  }

  enum Damage {
    ONE_BIT,
    CUT_SHORT,
    EMPTIED
  }

  private static void assertCountsOnAfter(String pattern, Damage damage) throws IOException {
    var key = new SiteQuery(SiteId.DEFAULT, Query.of(UUID.randomUUID().toString()));
    try (var service = start()) {
      assertThat(add(3, key, service)).isEqualTo(3);
    }
    PathMatcher matcher = FileSystems.getDefault().getPathMatcher(pattern);
    try (Stream<Path> files =
        Files.find(
            folder.resolve("service"),
            8,
            (file, about) -> about.size() > 0 && about.isRegularFile() && matcher.matches(file))) {
      List<Path> found = files.toList();
      assertThat(found).isNotEmpty();
      for (Path file : found) {
        byte[] bytes = Files.readAllBytes(file);
        if (damage == Damage.ONE_BIT) {
          bytes[Math.min(10, bytes.length - 1)] ^= 1;
        }
        Files.write(
            file,
            Arrays.copyOf(
                bytes,
                switch (damage) {
                  case ONE_BIT -> bytes.length;
                  case CUT_SHORT -> bytes.length * 3 / 4;
                  case EMPTIED -> 0;
                }));
      }
    }
    try (var service = start()) {
      assertThat(add(4, key, service)).isEqualTo(7);
    }
  }

  @Test
  @Order(5)
  @EnabledIfSystemProperty(named = "waymark.slow", matches = "true")
  void countingGoesOnWhenItsTopicIsMadeAnew() throws Exception {
    var key = new SiteQuery(SiteId.DEFAULT, Query.of("made anew"));
    try (var service = start();
        var admin =
            Admin.create(
                Map.of("bootstrap.servers", servers.get(ServerKind.KAFKA).endpoint().address()))) {
      add(1, key, service);
      add(2, key, service);

      admin.deleteTopics(List.of(QueryTopics.COMMANDS.name())).all().get();

      assertThat(add(4, key, service)).isEqualTo(7);
    }
  }

  /// A member that never polls again holds up everyone's joining, for five minutes.
  @Test
  @Order(6)
  @EnabledIfSystemProperty(named = "waymark.slow", matches = "true")
  void aStreamThatMakesNoHeadwaySaysWhereItIsAndIsStartedAnew() throws IOException {
    try (var service = start()) {
      awaitUp(service);
      service.getBean(Aggregation.class).close();
      service.getBean(Kafka.class).removeMember(QueryTopics.AGGREGATOR, "count-aggregator-1");
    }
    Path log = Files.createFile(folder.resolve("stuck.log"));
    try (var absentee = joinTheGroup();
        var service =
            start(
                "waymark.aggregator.stall-timeout=5s",
                "logging.file.name=" + log,
                "logging.level.org.apache.kafka.streams.KafkaStreams=info")) {
      await()
          .atMost(PATIENCE)
          .untilAsserted(() ->
              assertThat(log)
                  .content()
                  .containsSubsequence(
                      "stuck in the state REBALANCING",
                      " StreamThread.java:",
                      "Started 1 stream threads"));

      absentee.unsubscribe();

      awaitUp(service);
    }
  }

  /// Has the name of Kafka Streams' own, or the group would refuse the service.
  public static final class Namesake extends RangeAssignor {
    @Override
    public String name() {
      return "stream";
    }
  }

  private static Consumer<String, String> joinTheGroup() {
    Map<String, Object> settings =
        Map.of(
            "bootstrap.servers",
            servers.get(ServerKind.KAFKA).endpoint().address(),
            "group.id",
            QueryTopics.AGGREGATOR,
            "enable.auto.commit",
            false,
            "partition.assignment.strategy",
            Namesake.class.getName());
    var member = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
    member.subscribe(List.of(QueryTopics.COMMANDS.name()));
    await()
        .atMost(PATIENCE)
        .pollInSameThread()
        .until(() -> member.poll(Duration.ofMillis(100)), _ -> !member.assignment().isEmpty());
    return member;
  }

  /// Imports a count, and gives the score that is then published.
  private static double add(int count, SiteQuery key, ConfigurableApplicationContext service) {
    Kafka kafka = service.getBean(Kafka.class);
    Stream.of(QueryTopics.COMMANDS, QueryTopics.SCORES).forEach(kafka::create);
    try (var producer = kafka.newProducer();
        var scores = kafka.newFollower()) {
      scores.assign(List.of(QueryTopics.SCORES.partition(Buckets.of(key.site(), key.query()))));
      scores.endOffsets(scores.assignment()).forEach(scores::seek);
      var command =
          new Command.Import(
              key.site(),
              UUID.randomUUID(),
              List.of(new Command.Import.Row(1, key.query(), Score.of(1, count))));
      kafka.sendAll(
          producer,
          List.of(
              QueryTopics.recordOf(
                  QueryTopics.commandPartition(key.site(), key.query()), command)));
      var published =
          await()
              .atMost(PATIENCE.multipliedBy(4))
              .pollInSameThread()
              .until(() -> scores.poll(Duration.ofMillis(100)), records -> !records.isEmpty());
      return Score.readFrom(ByteBuffer.wrap(published.iterator().next().value())).count();
    }
  }

  @Test
  @Order(4)
  void aTopicWithASuccessorInANewerFormatIsNeitherMadeNorUsed() {
    try (var service = start()) {
      Kafka kafka = service.getBean(Kafka.class);
      var older = new Topic("waymark.things.v2", 1, Map.of());
      kafka.create(new Topic("waymark.things.v10", 1, Map.of()));

      assertThatThrownBy(() -> kafka.create(older))
          .hasMessageContaining(
              "The topic waymark.things.v10 has format 10, and this release reads format 2");
      assertThatThrownBy(() -> kafka.idOf(older)).hasMessageContaining("has format 10");
      try (var consumer = kafka.newFollower()) {
        assertThat(consumer.listTopics()).doesNotContainKey(older.name());
      }
    }
  }

  @Test
  void aStoreIsReadAnewOnlyIfItWasLeftLongEnoughToMissDeletions() throws IOException {
    Path tasks = folder.resolve("service/stores/" + QueryTopics.AGGREGATOR);
    FileTime lastWeek = FileTime.from(Instant.now().minus(QueryTopics.TOMBSTONE_RETENTION));
    Path stale = Files.createFile(Files.createDirectories(tasks.resolve("0_0")).resolve("stale"));
    Files.setLastModifiedTime(tasks.resolve("0_0"), lastWeek);

    try (var service = start()) {
      awaitUp(service);
      assertThat(stale).doesNotExist();

      Files.setLastModifiedTime(tasks.resolve("0_1"), lastWeek);
      await()
          .atMost(PATIENCE)
          .until(() ->
              Files.getLastModifiedTime(tasks.resolve("0_1"))
                  .toInstant()
                  .isAfter(Instant.now().minus(PATIENCE)));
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

  private static ConfigurableApplicationContext start(String... more) {
    Map<String, String> settings = new HashMap<>(servers.settings());
    settings.putAll(
        Map.of(
            "server.address",
            "127.0.0.1",
            "server.port",
            "0",
            "management.server.port",
            "-1",
            "logging.console.enabled",
            "false",
            "waymark.instance",
            "count-aggregator",
            "waymark.aggregator.cleaning-interval",
            "200ms",
            "waymark.data-dir",
            folder.resolve("service").toString(),
            "waymark.security.identity-secret",
            "s".repeat(32),
            "waymark.security.hash-key",
            "k".repeat(32)));
    return new SpringApplicationBuilder(AggregatorApplication.class)
        .run(
            Stream.concat(settings.entrySet().stream(), Stream.of(more))
                .map(setting -> "--" + setting)
                .toArray(String[]::new));
  }
}
