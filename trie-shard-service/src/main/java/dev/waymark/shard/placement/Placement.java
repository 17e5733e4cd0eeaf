package dev.waymark.shard.placement;

import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.sharding.ShardMap.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/// Makes the next shard map from the last one, the live nodes and what the buckets demand.
///
/// ## Three means, the cheapest first
///
/// 1. **Weights.** A bucket's reads are shared among its replicas by one weight for each node.
///    [Balancer] fits the weights so that each node's load matches its capacity. That absorbs most
///    skew, and copies nothing.
/// 2. **More replicas** for a bucket so hot that no weights will do. They go again when it cools.
/// 3. **Moves**, which keep the bytes on each node in proportion to its capacity.
///
/// [Layout] does the last two, by local search from the present assignment, so that only what must
/// change does. The result is a fixed point: with the same input, the next map is the same map. And
/// [Demand#updatedBy] keeps the input the same through noise.
///
/// At rest, no node is planned more than 1.13 times its share. With each bucket up to a tenth above
/// what was planned for, that stays under 1.25.
///
/// ## Handing over
///
/// A node is *assigned* a bucket at once, and *owns* it only when it has caught up. An owner that
/// is to lose a bucket keeps it until all its successors own it. The last owners of a bucket stay
/// listed even if ZooKeeper has lost them, since readers may well still reach them.
public final class Placement {

  /// New weights are published only if they lower the imbalance by this much.
  private static final double WORTH_REWEIGHING = 0.03;

  /// Every node is taken to get this many reads a second on top of the measured ones, shared among
  /// the buckets by size. A trickle of reads, which is mostly chance, then moves nothing.
  private static final double IDLE_READS = 20;

  /// The same for sizes: buckets that are nearly empty count as equal.
  private static final double IDLE_BYTES = 8 << 20;

  private Placement() {}

  public static ShardMap next(ShardMap current, Collection<Member> live, Demand demand) {
    List<Member> staying =
        live.stream()
            .filter(member -> !member.draining())
            .sorted(Comparator.comparing(Member::name))
            .toList();
    return staying.isEmpty() ? current : handOver(current, assign(current, staying, demand), live);
  }

  /// The nodes that are staying, each as the owner of what it is assigned and has caught up with.
  private static List<Node> assign(ShardMap current, List<Member> staying, Demand demand) {
    List<Optional<Node>> before = staying.stream().map(each -> current.node(each.name())).toList();
    // A node that comes back starts from its files, and the layout trims whichever copy is spare.
    var held = new long[staying.size()];
    Arrays.setAll(held, i -> before.get(i).map(Node::assigned).orElse(staying.get(i).stored()));

    double[] bytes = demand.bytes().stream().mapToDouble(size -> size + IDLE_BYTES).toArray();
    double idleReadsPerByte = IDLE_READS * staying.size() / Arrays.stream(bytes).sum();
    var reads = new double[bytes.length];
    Arrays.setAll(reads, bucket -> demand.readsOf(bucket) + idleReadsPerByte * bytes[bucket]);
    var balancer = new Balancer(staying, reads);
    long[] assigned = new Layout(staying, held, bytes, balancer).settle();

    Balancer.Balance balance = balancer.fit(assigned);
    if (Arrays.equals(assigned, held) && before.stream().allMatch(Optional::isPresent)) {
      double[] weights = before.stream().mapToDouble(node -> node.orElseThrow().weight()).toArray();
      Balancer.Balance published = balancer.weigh(assigned, weights);
      if (published.imbalance() < balance.imbalance() + WORTH_REWEIGHING) {
        balance = published;
      }
    }

    var nodes = new ArrayList<Node>();
    for (int i = 0; i < staying.size(); i++) {
      Member member = staying.get(i);
      nodes.add(
          new Node(
              member.name(),
              member.url(),
              member.zone(),
              member.capacity(),
              (float) balance.weight(i),
              assigned[i],
              assigned[i] & member.served()));
    }
    return nodes;
  }

  /// Adds to the `planned` nodes the present owners that cannot be let go yet.
  private static ShardMap handOver(ShardMap current, List<Node> planned, Collection<Member> live) {
    long loading = union(planned, node -> node.assigned() & ~node.owned());
    Map<String, Long> served =
        live.stream().collect(Collectors.toMap(Member::name, Member::served));
    ToLongFunction<Node> handingOver =
        node -> node.owned() & loading & served.getOrDefault(node.name(), 0L);
    long orphaned = ~(union(planned, Node::owned) | union(current.nodes(), handingOver));

    var nodes = new TreeMap<String, Node>();
    planned.forEach(node -> nodes.put(node.name(), node));
    for (Node old : current.nodes()) {
      long kept = handingOver.applyAsLong(old) | (old.owned() & orphaned);
      if (kept != 0) {
        Node next = nodes.getOrDefault(old.name(), withBuckets(old, 0, 0));
        nodes.put(old.name(), withBuckets(next, next.assigned(), next.owned() | kept));
      }
    }
    return new ShardMap(List.copyOf(nodes.values()));
  }

  private static Node withBuckets(Node node, long assigned, long owned) {
    return new Node(
        node.name(), node.url(), node.zone(), node.capacity(), node.weight(), assigned, owned);
  }

  private static long union(List<Node> nodes, ToLongFunction<Node> buckets) {
    return nodes.stream().mapToLong(buckets).reduce(0, (some, others) -> some | others);
  }
}
