package dev.waymark.typeahead.shards;

import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.sharding.ShardMaps;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.web.calls.ServiceCalls;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Keeps [Routes] in step with the map, and with what the nodes report: twice a second while there
/// are reads, and else every 2.5 s. So no reader's request is spent on finding out whether a node
/// is back, or has caught up.
@Component
final class Router implements InitializingBean, AutoCloseable {

  private static final Duration INTERVAL = Duration.ofMillis(500);

  /// With more, a lagging replica could show a deleted query for over ten seconds.
  private static final int IDLE_INTERVALS = 5;

  /// Reads go to a replica in runs. That fills the batches, and on a quiet site it means that one
  /// read after another nearly always sees the same replica.
  private static final int RUN = 64;

  /// Multiples of the golden ratio cover the unit interval more evenly than chance would.
  private static final double STRIDE = (Math.sqrt(5) - 1) / 2;

  private final ShardMaps maps;
  private final ServiceCalls calls;
  private final ReplicaSettings settings;
  private final Map<URI, ShardNode> nodes = new HashMap<>();
  private final AtomicInteger reads = new AtomicInteger();
  private final Worker worker = new Worker("router", INTERVAL, this::refresh);
  private volatile Routes<ShardNode> routes = routesFor(ShardMap.EMPTY);
  private int readsAtRefresh;
  private int intervalsSkipped;

  Router(ShardMaps maps, ServiceCalls calls, ReplicaSettings settings) {
    this.maps = maps;
    this.calls = calls;
    this.settings = settings;
  }

  @Override
  public void afterPropertiesSet() {
    worker.start();
  }

  Routes<ShardNode> routes() {
    Routes<ShardNode> known = routes;
    return known.follows(maps.current()) ? known : rebuild();
  }

  /// A number in [0, 1), by which [Routes#plan] picks among replicas.
  double nextTicket() {
    double multiple = Math.floorDiv(reads.getAndIncrement(), RUN) * STRIDE;
    return multiple - Math.floor(multiple);
  }

  /// Asks every node for its report, and gives the routes that follow.
  synchronized CompletableFuture<Routes<ShardNode>> survey() {
    return CompletableFuture.allOf(
            nodes.values().stream().map(ShardNode::poll).toArray(CompletableFuture<?>[]::new))
        .thenApply(_ -> rebuild());
  }

  /// Does not wait for the survey, which one silent node would hold up.
  @SuppressWarnings("FutureReturnValueIgnored")
  private void refresh() {
    int readsNow = reads.get();
    if (readsNow == readsAtRefresh
        && routes.follows(maps.current())
        && ++intervalsSkipped < IDLE_INTERVALS) {
      return;
    }
    readsAtRefresh = readsNow;
    intervalsSkipped = 0;
    rebuild();
    survey();
  }

  private synchronized Routes<ShardNode> rebuild() {
    ShardMap map = maps.current();
    Set<URI> urls = map.nodes().stream().map(ShardMap.Node::url).collect(Collectors.toSet());
    nodes.keySet().retainAll(urls);
    urls.forEach(url -> nodes.computeIfAbsent(url, _ -> new ShardNode(url, calls, settings)));
    Routes<ShardNode> fresh = routesFor(map);
    routes = fresh;
    return fresh;
  }

  private Routes<ShardNode> routesFor(ShardMap map) {
    return new Routes<>(map, nodes, ShardNode::standing, System.nanoTime());
  }

  @Override
  public void close() {
    worker.close();
  }
}
