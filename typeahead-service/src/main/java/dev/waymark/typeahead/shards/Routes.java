package dev.waymark.typeahead.shards;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.typeahead.text.Buckets;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/// One shard map, arranged for choosing a replica quickly.
final class Routes {
  private final ShardMap map;
  private final Map<URI, ShardNode> nodes = new HashMap<>();
  private final List<List<ShardNode>> owners;

  /// @param connect gives the node at a URL
  Routes(ShardMap map, Function<URI, ShardNode> connect) {
    this.map = map;
    map.nodes().forEach(node -> nodes.computeIfAbsent(node.url(), connect));
    owners =
        IntStream.range(0, Buckets.COUNT)
            .mapToObj(map::ownersOf)
            .map(listed ->
                listed.stream().map(node -> requireNonNull(nodes.get(node.url()))).toList())
            .toList();
  }

  @SuppressWarnings(
      "ReferenceEquality") // A changed map is a new instance, and this is per request.
  boolean follows(ShardMap current) {
    return map == current;
  }

  Optional<ShardNode> node(URI url) {
    return Optional.ofNullable(nodes.get(url));
  }

  /// Says which node to ask for which of the buckets, leaving out the nodes that `failed`.
  ///
  /// @throws UnavailableException if a bucket has no other owner
  Map<ShardNode, Long> plan(long buckets, Set<ShardNode> failed) {
    long now = System.nanoTime();
    if (Long.bitCount(buckets) == 1) {
      return Map.of(choose(Long.numberOfTrailingZeros(buckets), failed, now), buckets);
    }
    var plan = new HashMap<ShardNode, Long>();
    for (long rest = buckets; rest != 0; rest &= rest - 1) {
      ShardNode node = choose(Long.numberOfTrailingZeros(rest), failed, now);
      plan.merge(node, Long.lowestOneBit(rest), Long::sum);
    }
    return plan;
  }

  private ShardNode choose(int bucket, Set<ShardNode> failed, long nowNanos) {
    ShardNode lastResort = null;
    for (ShardNode node : owners.get(bucket)) {
      if (!failed.contains(node)) {
        if (!node.isSuspect(nowNanos)) {
          return node;
        }
        lastResort = node;
      }
    }
    if (lastResort == null) {
      throw new UnavailableException("No shard node can answer for some of the suggestions");
    }
    return lastResort;
  }
}
