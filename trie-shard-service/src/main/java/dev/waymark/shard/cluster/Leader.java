package dev.waymark.shard.cluster;

import dev.waymark.common.sharding.ShardMaps;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.common.web.calls.ServiceCalls;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.recipes.leader.LeaderLatch;
import org.apache.curator.framework.recipes.leader.LeaderLatchListener;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Stands for election, and while this node leads, keeps the map in step with the members and their
/// load.
@Component
final class Leader implements InitializingBean, AutoCloseable {

  /// How long it sleeps unless the election, a member or the map changes.
  private static final Duration REST = Duration.ofSeconds(1);

  private final CuratorFramework zooKeeper;
  private final ShardMaps maps;
  private final ServiceCalls calls;

  private final Counter changes;
  private final LeaderLatch election;
  private final Worker worker = new Worker("leader", Duration.ofMillis(200), this::keepLeading);
  private @Nullable Term term;

  Leader(
      CuratorFramework zooKeeper,
      ShardMaps maps,
      ServiceCalls calls,
      PlatformSettings platform,
      MeterRegistry meters) {
    this.zooKeeper = zooKeeper;
    this.maps = maps;
    this.calls = calls;

    changes = meters.counter("waymark.shard.map.changes");
    election = new LeaderLatch(zooKeeper, ShardMaps.ROOT + "/leader", platform.instance());
  }

  @Override
  public void afterPropertiesSet() throws Exception {
    maps.onChange(worker::wake);
    election.addListener(
        new LeaderLatchListener() {
          @Override
          public void isLeader() {
            worker.wake();
          }

          @Override
          public void notLeader() {
            worker.wake();
          }
        });
    election.start();
    worker.start();
  }

  boolean isLeading() {
    return election.hasLeadership();
  }

  private void keepLeading() throws Exception {
    while (worker.isOpen()) {
      lead();
      worker.awaitWake(REST);
    }
  }

  private void lead() throws Exception {
    String path = isLeading() ? election.getLastPathIsLeader() : null;
    if (term != null && !term.path().equals(path)) {
      term.close();
      term = null;
    }
    if (path != null) {
      if (term == null) {
        term = new Term(path, zooKeeper, maps, calls, worker::wake);
      }
      if (term.updateMap()) {
        changes.increment();
      }
    }
  }

  @Override
  public void close() throws IOException {
    worker.close();
    if (term != null) {
      term.close();
    }
    election.close();
  }
}
