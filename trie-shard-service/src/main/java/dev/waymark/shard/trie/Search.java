package dev.waymark.shard.trie;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Blocklist;
import dev.waymark.common.typeahead.text.Buckets;
import java.util.Arrays;
import java.util.List;

/// Finds the top ten of several tries together, as a prefix of under three characters needs.
///
/// It first asks each trie only for a bound on its best rank, which copies nothing, and then reads
/// the tries in the order of their bounds until none left can beat the tenth. That is about ten of
/// them, however many there are. Reusable; not thread-safe.
public final class Search {
  private final Trie[] tries = new Trie[Buckets.COUNT];
  private final long[] bounds = new long[Buckets.COUNT];
  private final Hits best = new Hits();
  private final Hits more = new Hits();
  private int count;

  /// Adds a trie to the next search.
  public void include(Trie trie) {
    tries[count++] = trie;
  }

  /// Forgets the tries that were included.
  public void clear() {
    count = 0;
  }

  /// Searches the tries included since the last search. The result is good until the next.
  public Hits top(SiteId site, byte[] prefix) {
    int included = count;
    clear();
    if (included == 1) {
      tries[0].top(site, prefix, best);
      return best;
    }
    int left = 0;
    for (int i = 0; i < included; i++) {
      bounds[left] = tries[i].bound(site, prefix);
      tries[left] = tries[i];
      left += bounds[left] == Long.MIN_VALUE ? 0 : 1;
    }
    best.clear();
    while (left > 0) {
      int next = highestOf(left);
      if (bounds[next] < best.floor()) {
        break;
      }
      tries[next].top(site, prefix, more);
      best.merge(more);
      left--;
      tries[next] = tries[left];
      bounds[next] = bounds[left];
    }
    return best;
  }

  /// The same, without what a blocklist blocks.
  ///
  /// @param cutShort is run if the [Descent] reached its limit, so that the result may not be the
  ///   best
  public Hits top(SiteId site, byte[] prefix, Blocklist blocklist, Runnable cutShort) {
    if (blocklist.isEmpty()) {
      return top(site, prefix);
    }
    List<Trie> included = List.of(Arrays.copyOf(tries, count));
    Hits hits = top(site, prefix);
    if (hits.anyMatch(blocklist::blocks)) {
      hits.clear();
      if (!blocklist.blocksAllStartingWith(prefix)
          && !Trie.topAllowed(included, site, prefix, blocklist, hits)) {
        cutShort.run();
      }
    }
    return hits;
  }

  private int highestOf(int first) {
    int highest = 0;
    for (int i = 1; i < first; i++) {
      highest = bounds[i] > bounds[highest] ? i : highest;
    }
    return highest;
  }
}
