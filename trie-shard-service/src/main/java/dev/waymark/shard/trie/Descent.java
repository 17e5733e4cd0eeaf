package dev.waymark.shard.trie;

import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Blocklist;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.PriorityQueue;

/// Finds the ten best queries that a [Blocklist] allows, when a stored top ten holds one that it
/// does not.
///
/// A queue holds the parts of the tries that are yet to be looked at, each under its best query. So
/// queries leave it in the order of suggestions, and a branch is opened only if it holds one that
/// outranks the tenth survivor. A branch whose path already holds a term is dropped whole, as is a
/// prefix that does.
///
/// The cost is thus in proportion to the blocked queries that are passed over, and [#MAX_STEPS]
/// bounds it. Beyond that nothing more is opened, and the list is filled up from what is in the
/// queue: it never holds a blocked query, but may miss a better one, or be short.
final class Descent {
  /// How many parts one lookup may put in its queue.
  static final int MAX_STEPS = 20_000;

  private static final Comparator<Part> BEST_FIRST =
      Comparator.comparing(Part::best, Entry.BEST_FIRST);

  /// @param open puts the rest of the part in the queue; for a branch, all of it
  private record Part(Entry best, boolean isBranch, Runnable open) {}

  private final PriorityQueue<Part> queue = new PriorityQueue<>(BEST_FIRST);
  private final byte[] prefix;
  private final Blocklist blocklist;
  private int steps;

  Descent(byte[] prefix, Blocklist blocklist) {
    this.prefix = prefix;
    this.blocklist = blocklist;
  }

  void include(MemorySegment bytes, int root) {
    long found = Branch.descend(bytes, root, prefix);
    offer(bytes, (int) found, Arrays.copyOf(prefix, (int) (found >>> Integer.SIZE)));
  }

  /// Fills `hits`, and returns whether they are certain to be the best.
  boolean run(Hits hits) {
    hits.clear();
    boolean exact = true;
    while (!hits.isFull() && !queue.isEmpty()) {
      Part part = queue.remove();
      exact = steps < MAX_STEPS;
      if (exact) {
        part.open().run();
      }
      boolean comesAgain = exact && part.isBranch();
      if (!comesAgain && !blocklist.blocks(part.best().query())) {
        hits.add(part.best().rank(), part.best().text);
      }
    }
    return exact;
  }

  private void offer(MemorySegment bytes, int node, byte[] path) {
    if (Nodes.isBranch(node)) {
      Entry best = TopTen.best(bytes, Branch.top(bytes, node));
      add(new Part(best, true, () -> open(bytes, Branch.read(bytes, node), path)));
    } else if (node != Nodes.NONE) {
      offerNext(Leaf.entries(bytes, node, path, path.length));
    }
  }

  private void open(MemorySegment bytes, Branch branch, byte[] start) {
    var path = new KeyPath();
    int edgeEnd = path.follow(path.follow(0, start), branch.edge);
    if (!blocklist.blocksAllStartingWith(Arrays.copyOf(path.bytes, edgeEnd))) {
      branch.forEachChild((label, child) ->
          offer(bytes, child, Arrays.copyOf(path.bytes, path.follow(edgeEnd, label))));
    }
  }

  private void offerNext(Iterator<Entry> leaf) {
    while (leaf.hasNext()) {
      Entry entry = leaf.next();
      if (entry.startsWith(prefix)) {
        add(new Part(entry, false, () -> offerNext(leaf)));
        return;
      }
    }
  }

  private void add(Part part) {
    queue.add(part);
    steps++;
  }
}
