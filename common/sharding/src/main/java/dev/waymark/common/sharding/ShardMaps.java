package dev.waymark.common.sharding;

import dev.waymark.common.typeahead.records.QueryTopics;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.api.transaction.CuratorOp;
import org.apache.curator.framework.api.transaction.TransactionOp;
import org.apache.curator.framework.recipes.cache.ChildData;
import org.apache.curator.framework.recipes.cache.CuratorCache;
import org.apache.curator.framework.recipes.cache.CuratorCacheListener;
import org.apache.zookeeper.KeeperException;
import tools.jackson.databind.json.JsonMapper;

/// Follows the map in ZooKeeper. While ZooKeeper is away, the last map stays in use.
public final class ShardMaps implements AutoCloseable {
  /// Everything that typeahead keeps in ZooKeeper lies under this path.
  public static final String ROOT = "/waymark/typeahead/" + QueryTopics.FORMAT;

  private static final String PATH = ROOT + "/map";

  private final CuratorFramework zooKeeper;
  private final CuratorCache cache;
  private final AtomicBoolean following = new AtomicBoolean();
  private final List<Runnable> watchers = new CopyOnWriteArrayList<>();
  private volatile ShardMap current = ShardMap.EMPTY;

  ShardMaps(CuratorFramework zooKeeper) {
    this.zooKeeper = zooKeeper;
    cache = CuratorCache.build(zooKeeper, PATH, CuratorCache.Options.SINGLE_NODE_CACHE);
    cache
        .listenable()
        .addListener(
            CuratorCacheListener.builder()
                .forCreatesAndChanges((_, stored) -> {
                  current = decode(stored);
                  watchers.forEach(Runnable::run);
                })
                .build());
    // Without a connection the cache would log a stack trace for each attempt.
    zooKeeper.getConnectionStateListenable().addListener((_, _) -> follow());
    follow();
  }

  private void follow() {
    if (zooKeeper.getZookeeperClient().isConnected() && following.compareAndSet(false, true)) {
      cache.start();
    }
  }

  /// The same instance until the map changes.
  public ShardMap current() {
    return current;
  }

  /// Runs `watcher`, which must not block, after each change of the [#current] map.
  public void onChange(Runnable watcher) {
    watchers.add(watcher);
  }

  /// Stores a change to the map, unless the map changed since this process last saw it, or the
  /// caller's term has ended. A leader that was deposed without knowing it therefore cannot write.
  ///
  /// @param term the path of the ephemeral node that made the caller the leader
  /// @return whether a new map was stored
  public boolean update(String term, UnaryOperator<ShardMap> change) throws Exception {
    Optional<ChildData> stored = cache.get(PATH);
    // If ZooKeeper has lost its data, the map that readers still follow is the one to go on from.
    ShardMap before = stored.map(ShardMaps::decode).orElse(current);
    ShardMap after = change.apply(before);
    if (stored.isPresent() && after.equals(before)) {
      return false;
    }
    byte[] bytes = JsonMapper.shared().writeValueAsBytes(after);
    TransactionOp operation = zooKeeper.transactionOp();
    CuratorOp write =
        stored.isPresent()
            ? operation
                .setData()
                .withVersion(stored.get().getStat().getVersion())
                .forPath(PATH, bytes)
            : operation.create().forPath(PATH, bytes);
    try {
      zooKeeper.transaction().forOperations(operation.check().forPath(term), write);
      return true;
    } catch (KeeperException.BadVersionException
        | KeeperException.NodeExistsException
        | KeeperException.NoNodeException _) {
      // This process is about to learn of the newer map, or of its successor.
      return false;
    }
  }

  private static ShardMap decode(ChildData stored) {
    return JsonMapper.shared().readValue(stored.getData(), ShardMap.class);
  }

  @Override
  public void close() {
    cache.close();
  }
}
