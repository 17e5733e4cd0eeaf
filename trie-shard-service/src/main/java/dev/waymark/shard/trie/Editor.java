package dev.waymark.shard.trie;

import dev.waymark.common.typeahead.scoring.Hits;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/// Applies a batch of changes by path copying: it appends a new version of each leaf that changes
/// and of the branches above, and leaves every stored byte as it was.
final class Editor {
  /// A subtree after its changes.
  ///
  /// @param growth how many entries it gained
  /// @param highest the highest rank that entered or left it; a top ten above that is unaffected
  private record Edit(int node, int growth, long highest) {}

  private final TrieFile file;
  private final KeyPath path = new KeyPath();
  private final Hits best = new Hits();
  private final Hits offered = new Hits();
  private long floor;

  Editor(TrieFile file) {
    this.file = file;
  }

  /// Returns the new root. Of several changes to one query, the last one counts.
  int apply(int root, List<Entry> changes) {
    var sorted = new ArrayList<>(changes);
    sorted.sort(Entry.BY_KEY);
    var latest = new ArrayList<Entry>(sorted.size());
    for (Entry change : sorted) {
      if (!latest.isEmpty() && Entry.BY_KEY.compare(latest.getLast(), change) == 0) {
        latest.removeLast();
      }
      latest.add(change);
    }
    return latest.isEmpty() ? root : edit(root, 0, latest).node();
  }

  private Edit edit(int node, int depth, List<Entry> changes) {
    return Nodes.isBranch(node) ? editBranch(node, depth, changes) : editLeaf(node, depth, changes);
  }

  private Edit editLeaf(int leaf, int depth, List<Entry> changes) {
    List<Entry> stored =
        leaf == Nodes.NONE ? List.of() : Leaf.read(file.bytes(), leaf, path.bytes, depth);
    var entries = new ArrayList<Entry>(stored.size() + changes.size());
    long highest = Long.MIN_VALUE;
    for (Entry entry : stored) {
      if (Collections.binarySearch(changes, entry, Entry.BY_KEY) < 0) {
        entries.add(entry);
      } else {
        highest = Math.max(highest, entry.rank());
      }
    }
    for (Entry change : changes) {
      if (!change.isRemoval()) {
        entries.add(change);
        highest = Math.max(highest, change.rank());
      }
    }
    if (entries.size() > Leaf.CAPACITY) {
      entries.sort(Entry.BY_KEY);
    }
    return new Edit(build(entries, depth), entries.size() - stored.size(), highest);
  }

  private Edit editBranch(int node, int depth, List<Entry> changes) {
    Branch branch = splitWhereKeysLeave(Branch.read(file.bytes(), node), depth, changes);
    int sizeBefore = branch.size;
    int edgeEnd = path.follow(depth, branch.edge);
    long highest = Long.MIN_VALUE;
    for (List<Entry> group : byLabel(changes, edgeEnd)) {
      int label = group.getFirst().labelAt(edgeEnd);
      Edit edit = edit(branch.child(label), path.follow(edgeEnd, label), group);
      branch.setChild(label, edit.node());
      branch.size += edit.growth();
      highest = Math.max(highest, edit.highest());
    }
    int growth = branch.size - sizeBefore;
    if (branch.size <= Leaf.CAPACITY) {
      List<Entry> few = new Walk(file.bytes(), path, null, Leaf.CAPACITY).entriesOf(branch, depth);
      return new Edit(build(few, depth), growth, highest);
    }
    if (highest >= TopTen.tenthRank(file.bytes(), branch.top)) {
      branch.top = writeTopTen(branch, edgeEnd);
    }
    return new Edit(branch.write(file), growth, highest);
  }

  /// Cuts the edge where the first of the keys leaves it, so that all of them pass through.
  private Branch splitWhereKeysLeave(Branch branch, int depth, List<Entry> changes) {
    byte[] edge = branch.edge;
    int shared =
        Math.min(
            sharedLength(edge, 0, changes.getFirst().key, depth),
            sharedLength(edge, 0, changes.getLast().key, depth));
    if (shared == edge.length) {
      return branch;
    }
    var upper = new Branch(Arrays.copyOf(edge, shared), branch.size);
    upper.top = branch.top;
    branch.edge = Arrays.copyOfRange(edge, shared + 1, edge.length);
    upper.setChild(Byte.toUnsignedInt(edge[shared]), branch.write(file));
    return upper;
  }

  /// Writes a new subtree. Entries too many for a leaf must be in the order of their keys.
  private int build(List<Entry> entries, int depth) {
    if (entries.isEmpty()) {
      return Nodes.NONE;
    }
    if (entries.size() <= Leaf.CAPACITY || entries.getLast().key.length == depth) {
      return Leaf.write(file, entries, depth);
    }
    byte[] first = entries.getFirst().key;
    int shared = sharedLength(first, depth, entries.getLast().key, depth);
    var branch = new Branch(Arrays.copyOfRange(first, depth, depth + shared), entries.size());
    int edgeEnd = path.follow(depth, branch.edge);
    for (List<Entry> group : byLabel(entries, edgeEnd)) {
      int label = group.getFirst().labelAt(edgeEnd);
      branch.setChild(label, build(group, path.follow(edgeEnd, label)));
    }
    branch.top = writeTopTen(branch, edgeEnd);
    return branch.write(file);
  }

  /// A branch's top ten is the best of its children's. So when one is removed, the next moves up.
  private int writeTopTen(Branch branch, int edgeEnd) {
    best.clear();
    floor = Long.MIN_VALUE;
    branch.forEachChild((label, child) -> offer(child, path.follow(edgeEnd, label)));
    return TopTen.write(file, best);
  }

  private void offer(int child, int depth) {
    MemorySegment bytes = file.bytes();
    offered.clear();
    if (Nodes.isBranch(child)) {
      int top = Branch.top(bytes, child);
      if (TopTen.bestRank(bytes, top) < floor) {
        return;
      }
      TopTen.load(bytes, top, offered);
    } else {
      if (Leaf.bestRank(bytes, child) < floor) {
        return;
      }
      Leaf.scan(bytes, child, path.bytes, depth, depth, offered);
    }
    best.merge(offered);
    floor = best.floor();
  }

  private static List<List<Entry>> byLabel(List<Entry> sorted, int depth) {
    var groups = new ArrayList<List<Entry>>();
    int start = 0;
    for (int end = 1; end <= sorted.size(); end++) {
      if (end == sorted.size()
          || sorted.get(end).labelAt(depth) != sorted.get(start).labelAt(depth)) {
        groups.add(sorted.subList(start, end));
        start = end;
      }
    }
    return groups;
  }

  private static int sharedLength(byte[] a, int aFrom, byte[] b, int bFrom) {
    int mismatch = Arrays.mismatch(a, aFrom, a.length, b, bFrom, b.length);
    return mismatch < 0 ? a.length - aFrom : mismatch;
  }
}
