package dev.waymark.shard.cluster;

import dev.waymark.common.sharding.NodeReport;
import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.sharding.ShardMaps;
import dev.waymark.common.sharding.ShardProtocol;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.shard.replicas.Replicas;
import dev.waymark.shard.replicas.TopicEnds;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Optional;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/// Tells the leader and typeahead-service how this node is doing, and shows the same as metrics.
@RestController
final class Reporter implements InitializingBean, AutoCloseable {

  /// The time over which load is averaged.
  private static final Duration LOAD_WINDOW = Duration.ofSeconds(30);

  private final Replicas replicas;
  private final TopicEnds ends;
  private final Membership membership;
  private final Leader leader;
  private final ReadRates rates;
  private final NodeMetrics metrics;
  private final ShardMaps maps;
  private final Worker worker = new Worker("reporter", Duration.ofSeconds(1), this::measure);

  Reporter(
      Replicas replicas,
      TopicEnds ends,
      Membership membership,
      Leader leader,
      ShardMaps maps,
      ShardSettings settings,
      MeterRegistry meters) {
    this.replicas = replicas;
    this.ends = ends;
    this.membership = membership;
    this.leader = leader;
    this.maps = maps;
    rates = new ReadRates(LOAD_WINDOW, System.nanoTime());
    metrics = new NodeMetrics(settings, leader::isLeading, meters);
  }

  @Override
  public void afterPropertiesSet() {
    worker.start();
  }

  @PostMapping(ShardProtocol.REPORT)
  @Requires(Role.SERVICE)
  byte[] encodedReport() {
    return report().encode();
  }

  private NodeReport report() {
    return new NodeReport(
        leader.isLeading(), membership.isDraining(), rates.perSecond(), ends.progress());
  }

  private void measure() {
    rates.update(replicas.reads(), System.nanoTime());
    ShardMap map = maps.current();
    Optional<ShardMap.Node> self = membership.listing();
    metrics.show(report(), bucket -> self.map(node -> map.shareOf(node, bucket)).orElse(0.0));
  }

  @Override
  public void close() {
    worker.close();
  }
}
