package dev.waymark.common.sharding;

import dev.waymark.common.typeahead.text.Buckets;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/// The shard nodes and their buckets, in the order of the nodes' names.
public record ShardMap(List<Node> nodes) {
  public static final ShardMap EMPTY = new ShardMap(List.of());

  /// Both sets of buckets are bits, as in [Buckets].
  ///
  /// @param assigned the buckets that the node is to load
  /// @param owned the buckets that readers may ask it for: it has caught up with these
  public record Node(String name, URI url, long assigned, long owned) {}

  public ShardMap {
    nodes = List.copyOf(nodes);
  }

  public Optional<Node> node(String name) {
    return nodes.stream().filter(node -> node.name().equals(name)).findAny();
  }

  /// The buckets that have an owner.
  public long owned() {
    return nodes.stream().mapToLong(Node::owned).reduce(0, (a, b) -> a | b);
  }

  /// A bucket's owners, the one to ask first at the head. Buckets take turns at that, so the load
  /// spreads while each bucket's answers keep coming from one replica.
  public List<Node> ownersOf(int bucket) {
    List<Node> owners =
        nodes.stream()
            .filter(node -> Buckets.contains(node.owned(), bucket))
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.rotate(owners, -bucket);
    return owners;
  }
}
