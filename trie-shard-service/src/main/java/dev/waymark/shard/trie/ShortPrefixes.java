package dev.waymark.shard.trie;

import dev.waymark.common.typeahead.text.Buckets;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/// Lists the short prefixes of a trie's queries, from its upper levels alone.
final class ShortPrefixes {
  private final MemorySegment bytes;
  private final long enough;
  private final KeyPath path = new KeyPath();
  private final Set<String> found = new HashSet<>();

  private ShortPrefixes(MemorySegment bytes, long enough) {
    this.bytes = bytes;
    this.enough = enough;
  }

  /// Stops looking once it has `enough`.
  static Set<String> under(MemorySegment bytes, int root, long enough) {
    var prefixes = new ShortPrefixes(bytes, enough);
    prefixes.visit(root, 0);
    return prefixes.found;
  }

  private void visit(int node, int depth) {
    if (node == Nodes.NONE || found.size() >= enough) {
      return;
    }
    if (!Nodes.isBranch(node)) {
      Leaf.entries(bytes, node, path.bytes, depth).forEachRemaining(this::add);
      return;
    }
    Branch branch = Branch.read(bytes, node);
    int edgeEnd = path.follow(depth, branch.edge);
    if (Buckets.isShort(Arrays.copyOf(path.bytes, edgeEnd))) {
      branch.forEachChild((label, child) -> visit(child, path.follow(edgeEnd, label)));
    } else {
      add(TopTen.best(bytes, branch.top)); // All queries below have the same ones.
    }
  }

  private void add(Entry entry) {
    found.addAll(Buckets.shortPrefixesOf(entry.query()));
  }
}
