package dev.waymark.shard.placement;

import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.shard.placement.Balancer.Balance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Improves an assignment of buckets to nodes, one replica at a time, until no step applies.
///
/// The search ends, and does not oscillate: [#relieve] acts only when the imbalance is above
/// [#TOLERATED], no step takes it there again, and every other step lowers the sum of bytes² /
/// capacity.
final class Layout {

  private static final int MIN_REPLICAS = 2;

  /// The imbalance at which replicas are added, and the one at which adding stops.
  private static final double TOLERATED = 0.1;

  private static final double CALM = 0.05;

  /// How far a step that is not needed may take a node from its share. The gap to [#TOLERATED] is
  /// what the measured load can swing by without a replica being dropped and added again.
  private static final double HARMLESS = 0.02;

  /// A node starts taking buckets from one that is this many times as full.
  private static final double TOLERATED_FILL = 1.25;

  /// How many moves to one node are weighed before giving up. Each costs a fitting of the weights.
  private static final int MOVES_WEIGHED = 8;

  private record Replica(int node, int bucket) {}

  /// The buckets change sides between two nodes, which leaves the taker with more bytes.
  private record Move(int giver, int taker, long buckets) {}

  private final List<Member> nodes;
  private final long[] held;
  private final double[] bytes;
  private final Balancer balancer;

  /// @param held by node, the buckets to start from
  /// @param bytes by bucket; all positive
  Layout(List<Member> nodes, long[] held, double[] bytes, Balancer balancer) {
    this.nodes = nodes;
    this.held = held.clone();
    this.bytes = bytes;
    this.balancer = balancer;
  }

  /// Returns each node's buckets.
  long[] settle() {
    replicate();
    long[] before;
    do {
      before = held.clone();
      trim();
      for (int node : ascending(this::fill)) {
        fillUp(node);
      }
      relieve();
    } while (!Arrays.equals(before, held));
    return held;
  }

  /// Gives every bucket enough replicas, in enough zones, on the emptiest nodes.
  private void replicate() {
    for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
      while (!isSafe(bucket)) {
        toggle(homeFor(bucket), bucket);
      }
    }
  }

  private int homeFor(int bucket) {
    List<Member> holders = holders(bucket);
    Comparator<Integer> otherZoneFirst =
        Comparator.comparing(node -> holders.stream().noneMatch(nodes.get(node)::failsApartFrom));
    return indices()
        .filter(node -> !holds(node, bucket))
        .boxed()
        .min(
            otherZoneFirst
                .thenComparingDouble(node -> fillWith(node, bytes[bucket]))
                .thenComparingLong(node -> lot(new Replica(node, bucket))))
        .orElseThrow();
  }

  /// Drops the replicas that neither safety nor the load needs, from the fullest nodes first.
  private void trim() {
    Balance start = balancer.fit(held);
    List<Replica> untried = replicasOf(indices());
    while (!untried.isEmpty()) {
      Replica replica = Collections.min(untried, firstToGo());
      untried.remove(replica);
      toggle(replica.node(), replica.bucket());
      if (!isSafe(replica.bucket()) || !harmsNoNode(start, balancer.fit(held))) {
        toggle(replica.node(), replica.bucket());
      }
    }
  }

  private boolean harmsNoNode(Balance before, Balance after) {
    return indices()
        .allMatch(node -> after.deviation(node) <= Math.max(HARMLESS, before.deviation(node)));
  }

  /// If a node is much emptier than others, moves their replicas to it until it is level with them.
  private void fillUp(int node) {
    boolean moved = moveOneTo(node, TOLERATED_FILL);
    while (moved) {
      moved = moveOneTo(node, 1);
    }
  }

  /// Makes a move that harms no node's load, and after which the giver is still `timesAsFull` as
  /// the taker. So no move leads back.
  private boolean moveOneTo(int taker, double timesAsFull) {
    double threshold = timesAsFull * fill(taker);
    List<Move> candidates =
        replicasOf(indices().filter(giver -> fill(giver) > threshold)).stream()
            .filter(replica -> !holds(taker, replica.bucket()))
            .sorted(firstToGo())
            .flatMap(replica -> movesOf(replica, taker))
            .filter(move -> isLevelling(move, timesAsFull))
            .limit(MOVES_WEIGHED)
            .toList();
    if (candidates.isEmpty()) {
      return false;
    }
    Balance before = balancer.fit(held);
    for (Move move : candidates) {
      toggle(move);
      if (harmsNoNode(before, balancer.fit(held))) {
        return true;
      }
      toggle(move);
    }
    return false;
  }

  /// The plain move, and then an exchange for a much smaller bucket, which leaves the giver
  /// something to answer reads with.
  private Stream<Move> movesOf(Replica replica, int taker) {
    long given = Buckets.only(replica.bucket());
    Optional<Move> exchange =
        Buckets.in(held[taker] & ~held[replica.node()])
            .filter(bucket -> 2 * bytes[bucket] < bytes[replica.bucket()])
            .boxed()
            .min(Comparator.comparingDouble(bucket -> bytes[bucket]))
            .map(bucket -> new Move(replica.node(), taker, given | Buckets.only(bucket)));
    return Stream.concat(Stream.of(new Move(replica.node(), taker, given)), exchange.stream());
  }

  private boolean isLevelling(Move move, double timesAsFull) {
    toggle(move);
    boolean levelling =
        fill(move.giver()) >= timesAsFull * fill(move.taker())
            && Buckets.in(move.buckets()).allMatch(this::isSafe);
    toggle(move);
    return levelling;
  }

  /// Adds replicas while weights alone cannot even out the load. With every bucket on every node
  /// they can, so there is always one to add.
  private void relieve() {
    Balance balance = balancer.fit(held);
    if (balance.imbalance() > TOLERATED) {
      while (balance.imbalance() > CALM) {
        Replica added = reliefFor(balance);
        toggle(added.node(), added.bucket());
        balance = balancer.fit(held);
      }
    }
  }

  /// The busiest node's heaviest bucket, on the idlest node that lacks one of its buckets.
  private Replica reliefFor(Balance balance) {
    List<Integer> byLoad = ascending(balance::load);
    double[] heaviness = balancer.readsPerWeight(held, balance);
    for (int busy : byLoad.reversed()) {
      for (int idle : byLoad) {
        Optional<Integer> heaviest =
            Buckets.in(held[busy] & ~held[idle])
                .boxed()
                .max(Comparator.comparingDouble(bucket -> heaviness[bucket]));
        if (heaviest.isPresent()) {
          return new Replica(idle, heaviest.get());
        }
      }
    }
    throw new IllegalStateException("Nodes that all hold the same buckets are out of balance");
  }

  /// Whether the bucket has two replicas in two zones, as far as there are two of either.
  private boolean isSafe(int bucket) {
    List<Member> holders = holders(bucket);
    return holders.size() >= Math.min(MIN_REPLICAS, nodes.size())
        && (spansZones(holders) || !spansZones(nodes));
  }

  private static boolean spansZones(List<Member> members) {
    return members.stream().anyMatch(members.getFirst()::failsApartFrom);
  }

  /// From the fullest node; and of its replicas, one that it has not loaded yet, so no work is
  /// lost.
  private Comparator<Replica> firstToGo() {
    double[] fills = indices().mapToDouble(this::fill).toArray();
    return Comparator.<Replica>comparingDouble(replica -> -fills[replica.node()])
        .thenComparing(
            replica -> Buckets.contains(nodes.get(replica.node()).stored(), replica.bucket()))
        .thenComparingLong(this::lot);
  }

  /// Breaks ties as if by chance. Nodes then share buckets with many others, not with one partner
  /// that would get all their reads when they fail.
  private long lot(Replica replica) {
    long name = nodes.get(replica.node()).name().hashCode();
    return new SplittableRandom(name * Buckets.COUNT + replica.bucket()).nextLong();
  }

  /// The bytes that a node holds for each unit of its capacity.
  private double fill(int node) {
    return fillWith(node, 0);
  }

  private double fillWith(int node, double moreBytes) {
    double total = moreBytes;
    for (long rest = held[node]; rest != 0; rest &= rest - 1) {
      total += bytes[Long.numberOfTrailingZeros(rest)];
    }
    return total / nodes.get(node).capacity();
  }

  private void toggle(int node, int bucket) {
    held[node] ^= Buckets.only(bucket);
  }

  /// Makes a move, or takes it back.
  private void toggle(Move move) {
    held[move.giver()] ^= move.buckets();
    held[move.taker()] ^= move.buckets();
  }

  private boolean holds(int node, int bucket) {
    return Buckets.contains(held[node], bucket);
  }

  private List<Member> holders(int bucket) {
    return indices().filter(node -> holds(node, bucket)).mapToObj(nodes::get).toList();
  }

  private List<Replica> replicasOf(IntStream some) {
    var replicas = new ArrayList<Replica>();
    some.forEach(
        node -> Buckets.in(held[node]).forEach(bucket -> replicas.add(new Replica(node, bucket))));
    return replicas;
  }

  private List<Integer> ascending(IntToDoubleFunction measure) {
    return indices().boxed().sorted(Comparator.comparingDouble(measure::applyAsDouble)).toList();
  }

  private IntStream indices() {
    return IntStream.range(0, held.length);
  }
}
