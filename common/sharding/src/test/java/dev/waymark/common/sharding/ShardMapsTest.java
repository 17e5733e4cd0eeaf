package dev.waymark.common.sharding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.curator.framework.CuratorFramework;
import org.apache.zookeeper.KeeperException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class ShardMapsTest {

  private static final String TERM = ShardMaps.ROOT + "/leader/first";

  @AutoClose private TestServers servers;

  @BeforeEach
  void startServer(@TempDir Path folder) {
    servers = TestServers.start(folder, ServerKind.ZOOKEEPER);
  }

  @Test
  void aLeaderCannotWriteOverANewerMapOrAfterItsTerm() throws Exception {
    try (CuratorFramework zooKeeper = connect();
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

  @Test
  void aMapWithFieldsOfANewerReleaseIsFollowed() throws Exception {
    String newer =
        JsonMapper.shared().writeValueAsString(mapOf("first")).replace("{", "{\"later\":[1],");
    try (CuratorFramework zooKeeper = connect();
        var maps = new ShardMaps(zooKeeper)) {
      zooKeeper
          .create()
          .creatingParentsIfNeeded()
          .forPath(ShardMaps.ROOT + "/map", newer.getBytes(UTF_8));

      await().until(maps::current, mapOf("first")::equals);
    }
  }

  @Test
  void nodesAreKeptToThePasswordsOfTheLatestStart() throws Exception {
    try (CuratorFramework stranger = connect();
        CuratorFramework before = connect("old");
        CuratorFramework during = connect("old", "new");
        CuratorFramework after = connect("new")) {
      before.create().creatingParentsIfNeeded().forPath(TERM);
      assertShutOut(stranger);
      assertShutOut(after);

      new NodeAccess(settings("old", "new")).applyToExisting(during);
      before.setData().forPath(TERM);
      after.setData().forPath(TERM);

      new NodeAccess(settings("new")).applyToExisting(after);
      during.setData().forPath(TERM);
      assertShutOut(before);
    }
  }

  private static void assertShutOut(CuratorFramework client) {
    assertThatThrownBy(() -> client.setData().forPath(TERM))
        .isInstanceOf(KeeperException.NoAuthException.class);
    assertThatThrownBy(() -> client.delete().forPath(TERM))
        .isInstanceOf(KeeperException.NoAuthException.class);
    assertThatThrownBy(() -> client.create().forPath("/waymark/other"))
        .isInstanceOf(KeeperException.NoAuthException.class);
  }

  private CuratorFramework connect(String... passwords) {
    CuratorFramework zooKeeper = new ShardingConfiguration().zooKeeper(settings(passwords));
    zooKeeper.start();
    return zooKeeper;
  }

  private ZooKeeperSettings settings(String... passwords) {
    return new ZooKeeperSettings(
        servers.get(ServerKind.ZOOKEEPER).endpoint().address(),
        Duration.ofSeconds(30),
        List.of(passwords),
        new ZooKeeperSettings.Tls(null, null));
  }

  private static ShardMap mapOf(String node) {
    return new ShardMap(
        List.of(new ShardMap.Node(node, URI.create("http://" + node), "", 1, 1, 1, 1)));
  }
}
