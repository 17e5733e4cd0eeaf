package dev.waymark.shard.cluster;

import dev.waymark.common.sharding.NodeReport;
import dev.waymark.common.sharding.ShardMaps;
import dev.waymark.common.web.calls.ServiceCalls;
import dev.waymark.shard.replicas.Loader;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/// Has a node that is told to stop hand its buckets over first. As a lifecycle of the last phase,
/// it stops before the web server does, so the node answers throughout.
@Component
final class Drain implements SmartLifecycle {

  private static final Logger LOG = LoggerFactory.getLogger(Drain.class);
  private static final Duration POLL = Duration.ofMillis(100);
  private static final Duration REPORT_TIMEOUT = Duration.ofSeconds(1);
  private static final int ASKED_AT_ONCE = 8;

  private final Membership membership;
  private final Loader loader;
  private final ShardMaps maps;
  private final ServiceCalls calls;
  private final Duration limit;
  private volatile boolean running;

  Drain(
      Membership membership,
      Loader loader,
      ShardMaps maps,
      ServiceCalls calls,
      ShardSettings settings) {
    this.membership = membership;
    this.loader = loader;
    this.maps = maps;
    this.calls = calls;
    limit = settings.drainLimit();
  }

  @Override
  public void start() {
    running = true;
  }

  @Override
  public boolean isRunning() {
    return running;
  }

  @Override
  public void stop() {
    running = false;
    loader.keepFiles();
    membership.startDraining();
    long deadline = System.nanoTime() + limit.toNanos();
    while (membership.listing().isPresent() && membership.isConnected() && hasSuccessor()) {
      if (System.nanoTime() - deadline >= 0) {
        LOG.warn("Stopping, though other nodes have not taken over all buckets within {}", limit);
        return;
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  /// Asks the nodes themselves: one that is dead stays on the map for some time, and when all stop
  /// together there may be no leader left to say so.
  private boolean hasSuccessor() {
    return Flux.fromIterable(maps.current().nodes())
        .flatMap(
            node -> NodeReport.from(node.url(), calls, REPORT_TIMEOUT).onErrorComplete(),
            ASKED_AT_ONCE)
        .any(report -> !report.draining())
        .timeout(REPORT_TIMEOUT.multipliedBy(2), Mono.just(true))
        .blockOptional()
        .orElse(false);
  }
}
