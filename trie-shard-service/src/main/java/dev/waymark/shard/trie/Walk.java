package dev.waymark.shard.trie;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// Lists entries in the order of their keys.
final class Walk {
  private final MemorySegment bytes;
  private final KeyPath path;
  private final @Nullable Entry after;
  private final int limit;
  private final List<Entry> found = new ArrayList<>();

  /// @param after where to resume, or null to start with the first entry
  Walk(MemorySegment bytes, KeyPath path, @Nullable Entry after, int limit) {
    this.bytes = bytes;
    this.path = path;
    this.after = after;
    this.limit = limit;
  }

  List<Entry> entriesOf(int node, int depth) {
    visit(node, depth);
    return found;
  }

  List<Entry> entriesOf(Branch branch, int depth) {
    visit(branch, depth);
    return found;
  }

  private void visit(Branch branch, int depth) {
    int edgeEnd = path.follow(depth, branch.edge);
    branch.forEachChild((label, child) -> visit(child, path.follow(edgeEnd, label)));
  }

  private void visit(int node, int depth) {
    if (node == Nodes.NONE || found.size() == limit || liesBeforeTheStart(depth)) {
      return;
    }
    if (Nodes.isBranch(node)) {
      visit(Branch.read(bytes, node), depth);
      return;
    }
    Leaf.read(bytes, node, path.bytes, depth).stream()
        .filter(entry -> after == null || Entry.BY_KEY.compare(entry, after) > 0)
        .sorted(Entry.BY_KEY)
        .limit(limit - found.size())
        .forEach(found::add);
  }

  private boolean liesBeforeTheStart(int depth) {
    return after != null
        && Arrays.compareUnsigned(
                path.bytes, 0, depth, after.key, 0, Math.min(depth, after.key.length))
            < 0;
  }
}
