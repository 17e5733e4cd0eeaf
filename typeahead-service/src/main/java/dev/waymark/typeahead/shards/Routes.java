package dev.waymark.typeahead.shards;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.typeahead.text.Buckets;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// One shard map and the nodes' latest reports, arranged for choosing a replica quickly.
///
/// A replica is judged against the others of its bucket, not against Kafka: one that lacks what
/// another showed the maximum lag ago is not asked at all. So a frozen node that wakes does not
/// bring deleted queries back, while an outage of Kafka, which stops all alike, fails no read.
///
/// @param <N> the connection to a node
final class Routes<N> {

  /// @param confirmed whether the node has reported that it serves the bucket
  private record Owner<N>(N node, Standing standing, double weight, boolean confirmed) {
    boolean isEligible(Set<N> tried, boolean onlyTrusted) {
      return (!onlyTrusted || (confirmed && !standing.isSuspect())) && !tried.contains(node);
    }
  }

  private final ShardMap map;
  private final Map<URI, N> nodes;
  private final Function<N, Standing> standings;
  private final List<List<Owner<N>>> owners;

  /// By bucket, all the buckets with the same owners, for which one choice does.
  private final long[] alike = new long[Buckets.COUNT];

  /// @param nodes all those of the map, by URL
  Routes(ShardMap map, Map<URI, N> nodes, Function<N, Standing> standings, long nowNanos) {
    this.map = map;
    this.nodes = Map.copyOf(nodes);
    this.standings = standings;
    owners =
        IntStream.range(0, Buckets.COUNT)
            .mapToObj(bucket -> currentOwners(bucket, nowNanos))
            .toList();
    var groups = new HashMap<List<Owner<N>>, Long>();
    for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
      groups.merge(owners.get(bucket), Buckets.only(bucket), Long::sum);
    }
    Arrays.setAll(alike, bucket -> requireNonNull(groups.get(owners.get(bucket))));
  }

  private List<Owner<N>> currentOwners(int bucket, long nowNanos) {
    List<ShardMap.Node> listed = map.ownersOf(bucket);
    long demanded =
        listed.stream()
            .mapToLong(owner -> standingOf(owner).demanded(bucket, nowNanos))
            .reduce(Standing.UNKNOWN, Math::max);
    var current = new ArrayList<Owner<N>>();
    for (ShardMap.Node owner : listed) {
      Standing standing = standingOf(owner);
      long position = standing.position(bucket);
      boolean confirmed = position != Standing.UNKNOWN;
      if (!confirmed || position >= demanded) {
        current.add(new Owner<>(nodeOf(owner), standing, owner.weight(), confirmed));
      }
    }
    return current;
  }

  @SuppressWarnings(
      "ReferenceEquality") // A changed map is a new instance, and this is per request.
  boolean follows(ShardMap current) {
    return map == current;
  }

  /// Says which node to ask for which of the buckets, leaving out those that were `tried`.
  ///
  /// One ticket picks for all the buckets. Each replica still gets its share, and buckets with the
  /// same owners go to the same one, so that a short prefix takes few calls.
  ///
  /// @param ticket evenly spread over [0, 1)
  /// @throws UnavailableException if a bucket has no other owner
  Map<N, Long> plan(long buckets, Set<N> tried, double ticket) {
    var plan = new HashMap<N, Long>(2);
    for (long rest = buckets; rest != 0; ) {
      int bucket = Long.numberOfTrailingZeros(rest);
      plan.merge(choose(bucket, tried, ticket), rest & alike[bucket], Long::sum);
      rest &= ~alike[bucket];
    }
    return plan;
  }

  /// Whether each of the buckets has an owner that is well, besides those that were `tried`.
  boolean canTrustOthers(long buckets, Set<N> tried) {
    return Buckets.in(buckets).allMatch(bucket -> pick(bucket, tried, true, 0) != null);
  }

  /// Whether each bucket is served, and by no replica that has yet to reach its offset. Those that
  /// are about to be listed count too.
  boolean haveReached(long[] offsets) {
    long served = 0;
    for (ShardMap.Node node : map.nodes()) {
      Standing standing = standingOf(node);
      if (!standing.hasReported() && !standing.isGone()) {
        return false;
      }
      for (long rest = node.held(); rest != 0; rest &= rest - 1) {
        int bucket = Long.numberOfTrailingZeros(rest);
        long position = standing.position(bucket);
        if (position >= offsets[bucket]) {
          served |= node.owned() & Buckets.only(bucket);
        } else if (position != Standing.UNKNOWN) {
          return false;
        }
      }
    }
    return served == Buckets.ALL;
  }

  private N choose(int bucket, Set<N> tried, double ticket) {
    N node = pick(bucket, tried, true, ticket);
    if (node == null) {
      node = pick(bucket, tried, false, ticket);
    }
    if (node == null) {
      throw new UnavailableException("No shard node can answer for some of the suggestions");
    }
    return node;
  }

  private @Nullable N pick(int bucket, Set<N> tried, boolean onlyTrusted, double ticket) {
    double total = 0;
    for (Owner<N> owner : owners.get(bucket)) {
      total += owner.isEligible(tried, onlyTrusted) ? owner.weight() : 0;
    }
    N picked = null;
    double remaining = ticket * total;
    for (Owner<N> owner : owners.get(bucket)) {
      if (remaining >= 0 && owner.isEligible(tried, onlyTrusted)) {
        picked = owner.node();
        remaining -= owner.weight();
      }
    }
    return picked;
  }

  private Standing standingOf(ShardMap.Node listed) {
    return standings.apply(nodeOf(listed));
  }

  private N nodeOf(ShardMap.Node listed) {
    return requireNonNull(nodes.get(listed.url()));
  }
}
