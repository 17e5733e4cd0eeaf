package dev.waymark.shard.trie;

import dev.waymark.common.site.SiteId;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;

/// Copies the nodes that are still reachable into a new file: all branches and top tens first, so
/// that the upper levels lie together and stay in memory, then the leaves. It needs no more heap
/// than one path's worth of branches.
final class Merger {
  private final MemorySegment source;
  private final TrieFile target;
  private long upperSize;
  private long nextUpper;

  private Merger(MemorySegment source, TrieFile target) {
    this.source = source;
    this.target = target;
  }

  /// Returns the roots that the sites have in `target`.
  static Map<SiteId, Integer> copy(
      MemorySegment source, Map<SiteId, Integer> roots, TrieFile target) {
    var merger = new Merger(source, target);
    roots.values().forEach(merger::measure);
    merger.nextUpper = target.allocate(merger.upperSize);
    var copied = new HashMap<SiteId, Integer>();
    roots.forEach((site, root) -> copied.put(site, merger.copy(root)));
    return Map.copyOf(copied);
  }

  private int copy(int node) {
    if (!Nodes.isBranch(node)) {
      int size = Leaf.byteSize(source, node);
      return copyBytes(node, size, target.allocate(size));
    }
    Branch branch = Branch.read(source, node);
    long at = allocateUpper(branch.byteSize());
    int topSize = TopTen.byteSize(source, branch.top);
    branch.top = copyBytes(branch.top, topSize, allocateUpper(topSize));
    branch.replaceChildren(this::copy);
    return branch.writeAt(target.bytes(), at);
  }

  private void measure(int node) {
    if (Nodes.isBranch(node)) {
      Branch branch = Branch.read(source, node);
      upperSize +=
          Nodes.aligned(branch.byteSize()) + Nodes.aligned(TopTen.byteSize(source, branch.top));
      branch.forEachChild((_, child) -> measure(child));
    }
  }

  private long allocateUpper(int size) {
    long at = nextUpper;
    nextUpper += Nodes.aligned(size);
    return at;
  }

  private int copyBytes(int node, int size, long at) {
    MemorySegment.copy(source, Nodes.offset(node), target.bytes(), at, size);
    return (int) at;
  }
}
