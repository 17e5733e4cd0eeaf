package dev.waymark.e2e.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.ExtraInstance;
import dev.waymark.e2e.support.Outages;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Slow;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/// Breaks real processes under [Traffic]: no read may fail or be wrong, and no score may double.
@Outages
class FaultsTest {

  private final Platform platform;
  private final Cluster cluster;
  private final Site site;

  FaultsTest(Platform platform) {
    this.platform = platform;
    cluster = new Cluster(platform);
    site = platform.newSite();
    cluster.awaitSettled(Cluster.LAUNCHED);
  }

  @Slow
  @Test
  void eachPartIsKilledInTurnAndTheLeaderIsFrozen() {
    site.importQueries("1 deleted meanwhile");
    try (var traffic = new Traffic(site)) {
      String leader = cluster.awaitLeader();
      for (String part : List.of(otherThan(leader), leader, "count-aggregator", "zookeeper")) {
        platform.killAndAwaitRestart(part);
        traffic.assertUnharmedBy("killing " + part);
        cluster.awaitSettled(Cluster.LAUNCHED);
      }

      String frozen = cluster.awaitLeader();
      platform.signal(frozen, "STOP");
      try {
        traffic.delete("1 deleted meanwhile");
        Cluster.patiently().until(cluster::nodes, List.of(otherThan(frozen))::equals);
        traffic.assertUnharmedBy("freezing the leader");
      } finally {
        platform.signal(frozen, "CONT");
      }
      cluster.awaitSettled(Cluster.LAUNCHED);
      assertThat(cluster.awaitLeader()).isEqualTo(otherThan(frozen));
      traffic.assertUnharmedBy("waking the deposed leader");
      traffic.assertEverySearchCountedOnce();
    }
  }

  @Test
  void aNodeJoinsRecoversFromItsDiskOrWithoutAndDrains() throws Exception {
    int rows = 80_000;
    // One bucket, and large enough to be merged into its file.
    site.importQueries(
        IntStream.range(0, rows)
            .mapToObj(row -> "222 " + UUID.nameUUIDFromBytes(("" + row).getBytes(UTF_8)))
            .toArray(String[]::new));
    List<String> three = Stream.concat(Cluster.LAUNCHED.stream(), Stream.of("large")).toList();
    // Its share is more than one replica of every bucket, so the others halve what they hold.
    Map<String, String> settings =
        Map.of(
            "waymark.shard.capacity",
            "4",
            "waymark.shard.zone",
            "b",
            "waymark.zookeeper.session-timeout",
            "4s");
    try (var traffic = new Traffic(site);
        var node = new ExtraInstance(platform, Cluster.LAUNCHED.getFirst(), "large", settings)) {
      node.awaitReady();
      cluster.awaitSettled(three);
      traffic.assertUnharmedBy("joining");
      assertThat(node.metric("waymark_shard_buckets")).isEqualTo(64);
      assertThat(node.metric("waymark_shard_reads_total")).isPositive();
      double everything = node.metric("waymark_shard_updates_total");

      node.kill();
      damageSmallFiles(node.data());
      node.restart();
      traffic.assertUnharmedBy("a damaged disk");
      assertThat(node.metric("waymark_shard_reads_total")).isPositive();
      // It resumed from the large file, which is whole.
      assertThat(node.metric("waymark_shard_updates_total")).isLessThan(everything - rows / 4.0);

      node.kill();
      cluster.awaitSettled(Cluster.LAUNCHED);
      traffic.assertUnharmedBy("the copying of a dead node's buckets");
      Platform.deleteRecursively(node.data());
      node.restart();
      cluster.awaitSettled(three);
      traffic.assertUnharmedBy("an empty disk");
      assertThat(node.metric("waymark_shard_updates_total")).isGreaterThan(everything - rows / 4.0);
      assertThat(node.metric("waymark_shard_reads_total")).isPositive();

      node.stop();
      // It did not leave before the others held everything twice.
      assertThat(cluster.view().required("buckets").findValuesAsString("state"))
          .hasSize(128)
          .containsOnly("up");
      assertThat(cluster.nodes()).isEqualTo(Cluster.LAUNCHED);
      traffic.assertUnharmedBy("draining");
      traffic.assertEverySearchCountedOnce();
    }
  }

  /// Overwrites the place that says how far each has read, which would skip records if believed.
  private static void damageSmallFiles(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.filter(each -> each.toString().endsWith(".trie")).toList()) {
        try (var file = FileChannel.open(path, StandardOpenOption.WRITE)) {
          if (file.size() < 2 << 20) {
            file.write(ByteBuffer.wrap(new byte[] {1}), 40);
          }
        }
      }
    }
  }

  private static String otherThan(String node) {
    return Cluster.LAUNCHED.get(1 - Cluster.LAUNCHED.indexOf(node));
  }
}
