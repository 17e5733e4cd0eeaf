package dev.waymark.shard.cluster;

import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.typeahead.text.Buckets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/// Deals the buckets out evenly, each to two nodes where there are two.
///
/// A node becomes an owner only once it has caught up, and an owner that is to lose a bucket keeps
/// it until all its successors have. So a change of members never leaves readers without a replica.
final class Placement {
  private static final int REPLICAS = 2;

  private Placement() {}

  static ShardMap next(ShardMap current, Collection<Member> live) {
    if (live.isEmpty()) {
      return current;
    }
    List<Member> members = live.stream().sorted(Comparator.comparing(Member::name)).toList();
    var assigned = new long[members.size()];
    for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
      for (int replica = 0; replica < REPLICAS; replica++) {
        assigned[(bucket + replica) % members.size()] |= Buckets.only(bucket);
      }
    }
    long loading = 0;
    for (int i = 0; i < members.size(); i++) {
      loading |= assigned[i] & ~members.get(i).served();
    }
    var nodes = new ArrayList<ShardMap.Node>();
    for (int i = 0; i < members.size(); i++) {
      Member member = members.get(i);
      long handingOver = current.node(member.name()).map(ShardMap.Node::owned).orElse(0L) & loading;
      long owned = member.served() & (assigned[i] | handingOver);
      nodes.add(new ShardMap.Node(member.name(), member.url(), assigned[i], owned));
    }
    return new ShardMap(nodes);
  }
}
