package dev.waymark.common.sharding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.awaitility.Awaitility.await;

import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.curator.framework.CuratorFramework;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardMapsTest {

  private static final String TERM = ShardMaps.ROOT + "/leader/first";

  @Test
  void aLeaderCannotWriteOverANewerMapOrAfterItsTerm(@TempDir Path folder) throws Exception {
    try (var servers = TestServers.start(folder, ServerKind.ZOOKEEPER);
        CuratorFramework zooKeeper = connect(servers);
        var maps = new ShardMaps(zooKeeper)) {
      zooKeeper.create().creatingParentsIfNeeded().forPath(TERM);
      assertThat(maps.update(TERM, _ -> mapOf("first"))).isTrue();
      await().until(maps::current, mapOf("first")::equals);

      boolean overtaken =
          maps.update(
              TERM,
              _ -> {
                assertThatNoException().isThrownBy(() -> maps.update(TERM, _ -> mapOf("newer")));
                return mapOf("late");
              });
      assertThat(overtaken).isFalse();
      await().until(maps::current, mapOf("newer")::equals);

      zooKeeper.delete().forPath(TERM);
      assertThat(maps.update(TERM, _ -> mapOf("deposed"))).isFalse();
      assertThat(zooKeeper.getData().forPath(ShardMaps.ROOT + "/map"))
          .asString(UTF_8)
          .contains("newer");
    }
  }

  private static CuratorFramework connect(TestServers servers) {
    String address = servers.get(ServerKind.ZOOKEEPER).endpoint().address();
    CuratorFramework zooKeeper =
        new ShardingConfiguration()
            .zooKeeper(new ZooKeeperSettings(address, Duration.ofSeconds(30)));
    zooKeeper.start();
    return zooKeeper;
  }

  private static ShardMap mapOf(String node) {
    return new ShardMap(
        List.of(new ShardMap.Node(node, URI.create("http://" + node), "", 1, 1, 1, 1)));
  }
}
