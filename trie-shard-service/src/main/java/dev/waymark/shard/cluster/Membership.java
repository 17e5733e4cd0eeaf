package dev.waymark.shard.cluster;

import dev.waymark.common.sharding.ShardMaps;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.shard.replicas.Replicas;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.recipes.cache.CuratorCache;
import org.apache.curator.framework.recipes.leader.LeaderLatch;
import org.apache.curator.framework.recipes.nodes.PersistentNode;
import org.apache.curator.utils.ZKPaths;
import org.apache.zookeeper.CreateMode;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/// Keeps this node's [Member] in ZooKeeper, stands for election, and while it leads, keeps the map
/// in step with the members. The node is ready once the map lists it as owning all it was assigned.
@Component("serving")
final class Membership implements InitializingBean, HealthIndicator, AutoCloseable {
  private static final String MEMBERS = ShardMaps.ROOT + "/members";
  private static final Duration INTERVAL = Duration.ofMillis(250);

  private final String name;
  private final URI url;
  private final Replicas replicas;
  private final ShardMaps maps;
  private final PersistentNode announcement;
  private final CuratorCache members;
  private final LeaderLatch election;
  private final Worker worker = new Worker("membership", INTERVAL, this::takePart);

  Membership(
      CuratorFramework zooKeeper,
      ShardMaps maps,
      Replicas replicas,
      PlatformSettings platform,
      ShardSettings settings) {
    this.name = platform.instance();
    this.url = settings.advertisedUrl();
    this.replicas = replicas;
    this.maps = maps;
    announcement =
        new PersistentNode(
            zooKeeper,
            CreateMode.EPHEMERAL,
            false,
            ZKPaths.makePath(MEMBERS, name),
            describeSelf());
    members = CuratorCache.build(zooKeeper, MEMBERS);
    election = new LeaderLatch(zooKeeper, ShardMaps.ROOT + "/leader", name);
  }

  @Override
  public void afterPropertiesSet() throws Exception {
    announcement.start();
    members.start();
    election.start();
    worker.start();
  }

  private void takePart() throws Exception {
    if (!announcement.waitForInitialCreate(INTERVAL.toMillis(), TimeUnit.MILLISECONDS)) {
      return;
    }
    byte[] self = describeSelf();
    // Compared with what ZooKeeper holds, so that a write lost with its connection is repeated.
    if (members
        .get(ZKPaths.makePath(MEMBERS, name))
        .filter(stored -> !Arrays.equals(stored.getData(), self))
        .isPresent()) {
      announcement.setData(self);
    }
    if (election.hasLeadership()) {
      List<Member> live =
          members.stream()
              .filter(stored -> !stored.getPath().equals(MEMBERS))
              .map(stored -> JsonMapper.shared().readValue(stored.getData(), Member.class))
              .toList();
      maps.update(map -> Placement.next(map, live));
    }
  }

  private byte[] describeSelf() {
    return JsonMapper.shared().writeValueAsBytes(new Member(name, url, replicas.served()));
  }

  @Override
  public Health health() {
    boolean ready =
        maps.current()
            .node(name)
            .filter(node -> node.url().equals(url))
            .filter(node -> (node.assigned() & ~(node.owned() & replicas.served())) == 0)
            .isPresent();
    return (ready ? Health.up() : Health.outOfService()).build();
  }

  @Override
  public void close() throws IOException {
    worker.close();
    election.close();
    members.close();
    announcement.close();
  }
}
