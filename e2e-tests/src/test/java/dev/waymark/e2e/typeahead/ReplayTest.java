package dev.waymark.e2e.typeahead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.junit.jupiter.api.Test;

/// The worst restart: every local file is gone, and Kafka delivers all commands a second time.
class ReplayTest {
  private static final String AGGREGATOR = "waymark.count-aggregator.v1";
  private static final String[] KEEP_COMMANDS = {
    Platform.TYPEAHEAD_ONLY, "--set", "waymark.aggregator.cleaning-interval=1h"
  };

  @Test
  void aDeletedQueryStaysDeletedAndNoScoreDoubles() throws Exception {
    Path workspace = Platform.emptyWorkspace("replay");
    try (var servers = TestServers.start(workspace.resolve("servers"), ServerKind.KAFKA)) {
      Launcher launcher = new Launcher(workspace).with(servers.settings());
      try (Platform platform = Platform.startIn(launcher, KEEP_COMMANDS)) {
        Site site = platform.defaultSite();
        site.importQueries("ferry deleted,50", "ferry imported,20");
        site.editor().delete("/api/v1/queries?q=ferry+deleted").expect(204);
        site.search("ferry waiting", "a", "b");
        site.search("ferry searched", "a", "b", "c", "d");
        await()
            .untilAsserted(() ->
                assertThat(site.scores("ferry"))
                    .containsExactly(entry("ferry imported", 20.0), entry("ferry searched", 4.0)));
      }

      rewind(servers.get(ServerKind.KAFKA).endpoint().address());
      for (String part :
          List.of("count-aggregator", "trie-shard-service-1", "trie-shard-service-2")) {
        assertThat(launcher.dataFolder().service(part)).isNotEmptyDirectory();
        Platform.deleteRecursively(launcher.dataFolder().service(part));
      }

      try (Platform platform = Platform.startIn(launcher, KEEP_COMMANDS)) {
        Site site = platform.defaultSite();
        site.search("ferry waiting", "c");
        await()
            .atMost(Duration.ofMinutes(1))
            .untilAsserted(() ->
                assertThat(site.scores("ferry"))
                    .containsExactly(
                        entry("ferry imported", 20.0),
                        entry("ferry searched", 4.0),
                        entry("ferry waiting", 3.0)));
      }
    }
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
