package dev.waymark.typeahead.cluster;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.waymark.common.sharding.NodeReport;
import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.typeahead.text.Buckets;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// The map, with what its nodes report. What only a node can tell is left out if it is unreachable.
record ClusterView(List<Node> nodes, List<Bucket> buckets) {

  enum State {
    UP,
    LOADING,
    LEAVING,
    UNREACHABLE;

    @JsonValue
    String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /// @param timesShare its reads as a multiple of its share by capacity; absent without any reads
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  record Node(
      String name,
      URI url,
      String zone,
      double capacity,
      State state,
      boolean leader,
      @Nullable Double readsPerSecond,
      @Nullable Double timesShare) {}

  record Bucket(int bucket, double readsPerSecond, List<Replica> replicas) {}

  /// @param share the part of the bucket's reads that the map gives it

  record Replica(
      String node,
      State state,
      double share,
      @Nullable Long lagRecords,
      @Nullable Double lagSeconds,
      @Nullable Long bytes) {}

  /// @param reports by name, of the nodes that answered
  static ClusterView of(ShardMap map, Map<String, NodeReport> reports) {
    double readsPerCapacity =
        reports.values().stream().mapToDouble(NodeReport::load).sum()
            / map.nodes().stream()
                .filter(node -> reports.containsKey(node.name()))
                .mapToDouble(ShardMap.Node::capacity)
                .sum();
    return new ClusterView(
        map.nodes().stream()
            .map(node -> node(node, reports.get(node.name()), readsPerCapacity))
            .toList(),
        IntStream.range(0, Buckets.COUNT)
            .mapToObj(bucket -> bucket(bucket, map, reports))
            .toList());
  }

  private static Node node(
      ShardMap.Node node, @Nullable NodeReport report, double readsPerCapacity) {
    return new Node(
        node.name(),
        node.url(),
        node.zone(),
        node.capacity(),
        stateOf(node, report, node.held()),
        report != null && report.leading(),
        report == null ? null : rounded(report.load()),
        report == null || readsPerCapacity == 0
            ? null
            : rounded(report.load() / (readsPerCapacity * node.capacity())));
  }

  private static Bucket bucket(int bucket, ShardMap map, Map<String, NodeReport> reports) {
    return new Bucket(
        bucket,
        rounded(reports.values().stream().mapToDouble(report -> report.reads().get(bucket)).sum()),
        map.nodes().stream()
            .filter(node -> Buckets.contains(node.held(), bucket))
            .map(node -> replica(bucket, node, map, reports.get(node.name())))
            .toList());
  }

  private static Replica replica(
      int bucket, ShardMap.Node node, ShardMap map, @Nullable NodeReport report) {
    Optional<NodeReport.Replica> reported =
        Optional.ofNullable(report).stream()
            .flatMap(given -> given.replicas().stream())
            .filter(replica -> replica.bucket() == bucket)
            .findAny();
    return new Replica(
        node.name(),
        stateOf(node, report, Buckets.only(bucket)),
        rounded(map.shareOf(node, bucket)),
        reported.map(NodeReport.Replica::lagRecords).orElse(null),
        reported.map(NodeReport.Replica::lagSeconds).orElse(null),
        reported.map(NodeReport.Replica::bytes).orElse(null));
  }

  /// The state of some of a node's replicas, taken together.
  private static State stateOf(ShardMap.Node node, @Nullable NodeReport report, long buckets) {
    if (report == null) {
      return State.UNREACHABLE;
    }
    long staying = buckets & node.assigned();
    if (report.draining() || staying == 0) {
      return State.LEAVING;
    }
    return (staying & ~(node.owned() & report.served())) == 0 ? State.UP : State.LOADING;
  }

  private static double rounded(double value) {
    return Math.rint(value * 1e3) / 1e3;
  }
}
