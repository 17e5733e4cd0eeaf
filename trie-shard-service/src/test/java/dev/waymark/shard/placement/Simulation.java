package dev.waymark.shard.placement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.typeahead.text.Buckets;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/// A cluster of nothing but [Placement]: nodes that load what they are assigned a round later.
final class Simulation {

  final SortedMap<String, Member> members = new TreeMap<>();
  ShardMap map = ShardMap.EMPTY;
  double[] reads = new double[Buckets.COUNT];
  double[] bytes = new double[Buckets.COUNT];

  /// Replicas that nodes have had to read from Kafka.
  int copies;

  int writes;

  private Demand demand = Demand.NONE;

  void join(String name, String zone, double capacity) {
    var url = URI.create("http://" + name + ":8080");
    members.put(name, new Member(name, url, zone, capacity, false, 0, 0));
  }

  void drain(String name) {
    members.compute(name, (_, member) -> with(member, true, member.stored(), member.served()));
  }

  /// Brings back a node that had stopped, with its files.
  void restart(Member stopped) {
    members.put(stopped.name(), with(stopped, false, stopped.stored(), 0));
  }

  /// One round of the leader's. Returns whether it changed the map.
  boolean place() {
    demand = demand.updatedBy(Demand.of(reads, bytes));
    ShardMap before = map;
    map = Placement.next(before, members.values(), demand);
    writes += map.equals(before) ? 0 : 1;
    return !map.equals(before);
  }

  /// Lets each node catch up with those of its new buckets that `finished` gives.
  void load(LongSupplier finished) {
    for (ShardMap.Node node : map.nodes()) {
      members.computeIfPresent(
          node.name(),
          (_, member) -> {
            copies += Long.bitCount(node.held() & ~member.stored());
            long served = node.held() & (member.served() | finished.getAsLong());
            long stored = node.held() | (member.draining() ? member.stored() : 0);
            return with(member, member.draining(), stored, served);
          });
    }
  }

  /// Runs until the map is at rest, which takes one round to assign and one to list the owners.
  void settle() {
    for (int round = 0; round < 2; round++) {
      place();
      load(() -> Buckets.ALL);
    }
    assertThat(place()).as("the map still changes").isFalse();
  }

  int replicas() {
    return map.nodes().stream().mapToInt(node -> Long.bitCount(node.owned())).sum();
  }

  int bucketsOf(String name) {
    return Long.bitCount(map.node(name).orElseThrow().owned());
  }

  /// Each node's reads as a multiple of its share by capacity, worked out as readers route them.
  DoubleSummaryStatistics loads() {
    double perCapacity =
        Arrays.stream(reads).sum()
            / map.nodes().stream().mapToDouble(ShardMap.Node::capacity).sum();
    return map.nodes().stream()
        .mapToDouble(node ->
            IntStream.range(0, Buckets.COUNT)
                    .mapToDouble(bucket -> reads[bucket] * map.shareOf(node, bucket))
                    .sum()
                / (perCapacity * node.capacity()))
        .summaryStatistics();
  }

  /// Zipf's law over the buckets, in a random order.
  void skew(double readsPerSecond, double exponent, Random random) {
    var ranks = new ArrayList<>(IntStream.rangeClosed(1, Buckets.COUNT).boxed().toList());
    Collections.shuffle(ranks, random);
    double total = ranks.stream().mapToDouble(rank -> Math.pow(rank, -exponent)).sum();
    Arrays.setAll(reads, bucket -> readsPerSecond * Math.pow(ranks.get(bucket), -exponent) / total);
  }

  private static Member with(Member member, boolean draining, long stored, long served) {
    return new Member(
        member.name(), member.url(), member.zone(), member.capacity(), draining, stored, served);
  }
}
