package dev.waymark.shard.cluster;

import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.sharding.ShardMaps;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.shard.placement.Member;
import dev.waymark.shard.replicas.Replicas;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.api.transaction.TransactionOp;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.data.Stat;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/// Keeps this node's [Member] in ZooKeeper, and writes only when that or the session changes. The
/// node is ready from when the map first lists it as owning all that it was assigned.
@Component("serving")
final class Membership implements InitializingBean, HealthIndicator, AutoCloseable {

  static final String MEMBERS = ShardMaps.ROOT + "/members";

  /// Lets buckets that catch up together share a write.
  private static final Duration SPACING = Duration.ofMillis(100);

  /// How long it sleeps once all that it serves is announced, unless that or the session changes.
  private static final Duration REST = Duration.ofSeconds(2);

  private final CuratorFramework zooKeeper;
  private final ShardMaps maps;
  private final Replicas replicas;
  private final Directory directory;
  private final ShardSettings settings;
  private final Clock clock;
  private final String name;
  private final Worker worker =
      new Worker("membership", Duration.ofMillis(200), this::keepAnnouncing);
  private long session;
  private Instant sessionStart = Instant.MIN;
  private @Nullable Member announced;
  private volatile boolean joined;
  private volatile boolean draining;

  Membership(
      CuratorFramework zooKeeper,
      ShardMaps maps,
      Replicas replicas,
      Directory directory,
      PlatformSettings platform,
      ShardSettings settings,
      Clock clock) {
    this.zooKeeper = zooKeeper;
    this.maps = maps;
    this.replicas = replicas;
    this.directory = directory;
    this.settings = settings;
    this.clock = clock;
    name = platform.instance();
  }

  @Override
  public void afterPropertiesSet() {
    replicas.onChange(worker::wake);
    zooKeeper.getConnectionStateListenable().addListener((_, _) -> worker.wake());
    worker.start();
  }

  /// This node as the map shows it.
  Optional<ShardMap.Node> listing() {
    return maps.current().node(name).filter(node -> node.url().equals(settings.advertisedUrl()));
  }

  boolean isConnected() {
    return zooKeeper.getZookeeperClient().isConnected();
  }

  void startDraining() {
    draining = true;
    worker.wake();
  }

  boolean isDraining() {
    return draining;
  }

  private void keepAnnouncing() throws Exception {
    while (worker.isOpen()) {
      announce();
      worker.pause(SPACING);
      if (announced != null && announced.served() == replicas.served()) {
        worker.awaitWake(REST);
      }
    }
  }

  private void announce() throws Exception {
    if (!isConnected()) {
      return;
    }
    long latestSession = zooKeeper.getZookeeperClient().getZooKeeper().getSessionId();
    if (latestSession != session) {
      // A node that lost its session may have been frozen, and has to catch up again.
      sessionStart = session == 0 ? Instant.MIN : clock.instant();
      session = latestSession;
      announced = null;
    }
    var self =
        new Member(
            name,
            settings.advertisedUrl(),
            settings.zone(),
            settings.capacity(),
            draining,
            replicas.stored(),
            // No lookup can be answered without the sites' blocklists.
            directory.isLoaded() ? replicas.currentSince(sessionStart) : 0);
    if (!self.equals(announced)) {
      announced = null; // A write that fails may still have been made.
      store(JsonMapper.shared().writeValueAsBytes(self));
      announced = self;
    }
  }

  /// An entry left by this node's last session would vanish when that expires. So it is replaced,
  /// and in one step, lest the leader see the node missing.
  private void store(byte[] member) throws Exception {
    String path = ZKPaths.makePath(MEMBERS, name);
    Stat stored = zooKeeper.checkExists().forPath(path);
    if (stored == null) {
      zooKeeper
          .create()
          .creatingParentsIfNeeded()
          .withMode(CreateMode.EPHEMERAL)
          .forPath(path, member);
    } else if (stored.getEphemeralOwner() == session) {
      zooKeeper.setData().forPath(path, member);
    } else {
      TransactionOp operation = zooKeeper.transactionOp();
      zooKeeper
          .transaction()
          .forOperations(
              operation.delete().forPath(path),
              operation.create().withMode(CreateMode.EPHEMERAL).forPath(path, member));
    }
  }

  @Override
  public Health health() {
    if (directory.isLoaded()
        && listing()
            .filter(node -> node.assigned() != 0)
            .filter(node -> (node.assigned() & ~(node.owned() & replicas.served())) == 0)
            .isPresent()) {
      joined = true;
    }
    return (joined && !draining ? Health.up() : Health.outOfService()).build();
  }

  /// The entry goes with the session, which closes next.
  @Override
  public void close() {
    worker.close();
  }
}
