package dev.waymark.common.sharding;

import dev.waymark.common.typeahead.text.Buckets;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/// The shard nodes and their buckets, in the order of the nodes' names.
public record ShardMap(List<Node> nodes) {

  public static final ShardMap EMPTY = new ShardMap(List.of());

  /// Both sets of buckets are bits, as in [Buckets].
  ///
  /// @param zone empty if the node states none
  /// @param capacity what the node states that it can carry, relative to the others
  /// @param weight a bucket's reads go to its owners in proportion to this
  /// @param assigned the buckets that the node is to load
  /// @param owned the buckets that readers may ask it for: it has caught up with these
  public record Node(
      String name, URI url, String zone, double capacity, float weight, long assigned, long owned) {

    /// The buckets that it has to keep current, whether they are coming, staying or going.
    public long held() {
      return assigned | owned;
    }

    public boolean owns(int bucket) {
      return Buckets.contains(owned, bucket);
    }
  }

  public ShardMap {
    nodes = List.copyOf(nodes);
  }

  public Optional<Node> node(String name) {
    return nodes.stream().filter(node -> node.name().equals(name)).findAny();
  }

  public List<Node> ownersOf(int bucket) {
    return nodes.stream().filter(node -> node.owns(bucket)).toList();
  }

  /// The part of a bucket's reads that a node gets while all the bucket's owners are well.
  public double shareOf(Node node, int bucket) {
    return node.owns(bucket)
        ? node.weight() / ownersOf(bucket).stream().mapToDouble(Node::weight).sum()
        : 0;
  }
}
