package dev.waymark.common.sharding;

import dev.waymark.common.typeahead.records.QueryTopics;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.curator.framework.CuratorFramework;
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
  private volatile ShardMap current = ShardMap.EMPTY;

  ShardMaps(CuratorFramework zooKeeper) {
    this.zooKeeper = zooKeeper;
    cache = CuratorCache.build(zooKeeper, PATH, CuratorCache.Options.SINGLE_NODE_CACHE);
    cache
        .listenable()
        .addListener(
            CuratorCacheListener.builder()
                .forCreatesAndChanges((_, stored) -> current = decode(stored))
                .build());
    cache.start();
  }

  /// The same instance until the map changes.
  public ShardMap current() {
    return current;
  }

  /// Stores a change to the map, unless the map changed since this process last saw it. A leader
  /// that was deposed without knowing it therefore cannot undo its successor's work.
  public void update(UnaryOperator<ShardMap> change) throws Exception {
    Optional<ChildData> stored = cache.get(PATH);
    ShardMap before = stored.map(ShardMaps::decode).orElse(ShardMap.EMPTY);
    ShardMap after = change.apply(before);
    if (after.equals(before)) {
      return;
    }
    byte[] bytes = JsonMapper.shared().writeValueAsBytes(after);
    try {
      if (stored.isPresent()) {
        zooKeeper.setData().withVersion(stored.get().getStat().getVersion()).forPath(PATH, bytes);
      } else {
        zooKeeper.create().creatingParentsIfNeeded().forPath(PATH, bytes);
      }
    } catch (KeeperException.BadVersionException | KeeperException.NodeExistsException _) {
      // The cache is about to learn of the newer map, and the next update starts from that.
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
