package dev.waymark.e2e.typeahead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/// On a platform of its own, since the aggregator's settings hold for all sites.
@Slow
@StartsPlatforms
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class AggregatorTest {
  private static final String AGGREGATOR = "waymark.count-aggregator.v1";
  private static final int CAPACITY = 1_000;
  private static final String[] OPTIONS = {
    Platform.TYPEAHEAD_ONLY,
    "--set=waymark.aggregator.capacity=" + CAPACITY,
    // Keeps the commands in Kafka.
    "--set=waymark.aggregator.cleaning-interval=1h"
  };

  private TestServers servers;
  private Launcher launcher;
  private Platform platform;

  @BeforeAll
  void start() {
    Path workspace = Platform.emptyWorkspace("aggregator");
    servers = TestServers.start(workspace.resolve("servers"), ServerKind.KAFKA);
    launcher = new Launcher(workspace).with(servers.settings());
    platform = Platform.startIn(launcher, OPTIONS);
  }

  @AfterAll
  void stop() {
    platform.close();
    servers.close();
  }

  @Test
  void aFullSiteLosesItsLowestScoresWhicheverPartitionsHoldThem() {
    Site site = platform.newSite();
    // Nearly all of the best share a partition, and the rest are spread over all eight.
    List<String> queries =
        IntStream.range(0, 5 * CAPACITY)
            .mapToObj(place -> place < 900 ? "how to " + place : place + " things")
            .toList();
    site.importQueries(
        IntStream.range(0, queries.size())
            .mapToObj(place -> queries.get(place) + "," + (queries.size() - place))
            .toArray(String[]::new));

    await()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(
            () -> assertThat(stored(site).size()).isBetween(CAPACITY, CAPACITY * 101 / 100));
    assertThat(stored(site)).containsAll(queries.subList(0, CAPACITY));
  }

  /// The worst restart: every local file is gone, and Kafka delivers all commands a second time.
  @Test
  void aDeletedQueryStaysDeletedAndNoScoreDoubles() throws Exception {
    Site site = platform.defaultSite();
    site.importQueries("ferry deleted,50", "ferry imported,20");
    site.editor().delete("/api/v1/queries?q=ferry+deleted").expect(204);
    site.search("ferry waiting", "a", "b");
    site.search("ferry searched", "a", "b", "c", "d");
    await()
        .untilAsserted(() ->
            assertThat(site.scores("ferry"))
                .containsExactly(entry("ferry imported", 20.0), entry("ferry searched", 4.0)));
    platform.close();

    rewind(servers.get(ServerKind.KAFKA).endpoint().address());
    for (String part :
        List.of("count-aggregator", "trie-shard-service-1", "trie-shard-service-2")) {
      assertThat(launcher.dataFolder().service(part)).isNotEmptyDirectory();
      Platform.deleteRecursively(launcher.dataFolder().service(part));
    }

    platform = Platform.startIn(launcher, OPTIONS);
    Site restarted = platform.defaultSite();
    restarted.search("ferry waiting", "c");
    await()
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(() ->
            assertThat(restarted.scores("ferry"))
                .containsExactly(
                    entry("ferry imported", 20.0),
                    entry("ferry searched", 4.0),
                    entry("ferry waiting", 3.0)));
  }

  private static List<String> stored(Site site) {
    return site.editor()
        .get(site.at("/api/v1/queries/export"))
        .expect(200)
        .body()
        .lines()
        .skip(1)
        .map(line -> line.substring(0, line.indexOf(',')))
        .toList();
  }

  private static void rewind(String brokers) throws Exception {
    try (var admin = Admin.create(Map.of("bootstrap.servers", brokers))) {
      if (!admin
          .describeConsumerGroups(List.of(AGGREGATOR))
          .all()
          .get()
          .get(AGGREGATOR)
          .members()
          .isEmpty()) {
        admin
            .removeMembersFromConsumerGroup(AGGREGATOR, new RemoveMembersFromConsumerGroupOptions())
            .all()
            .get();
      }
      var offsets =
          new HashMap<>(
              admin.listConsumerGroupOffsets(AGGREGATOR).partitionsToOffsetAndMetadata().get());
      assertThat(offsets.values()).anyMatch(offset -> offset.offset() > 0);
      offsets.replaceAll((_, _) -> new OffsetAndMetadata(0));
      admin.alterConsumerGroupOffsets(AGGREGATOR, offsets).all().get();
    }
  }
}
