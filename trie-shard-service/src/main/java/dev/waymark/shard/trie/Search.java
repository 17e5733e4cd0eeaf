package dev.waymark.shard.trie;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Blocklist;
import dev.waymark.common.typeahead.text.Buckets;
import java.util.List;

/// Finds the top ten of some of a [Forest]'s tries. Reusable; not thread-safe.
///
/// Where the forest has no list for them, it first asks each trie only for a bound on its best
/// rank, which copies nothing, and then reads the tries in the order of their bounds until none
/// left can beat the tenth. That is about ten of them, however many there are.
public final class Search {
  private final long[] bounds = new long[Buckets.COUNT];
  private final Hits best = new Hits();
  private final Hits more = new Hits();

  /// The result is good until the next search.
  ///
  /// @param buckets some of the forest's
  public Hits top(Forest forest, long buckets, SiteId site, byte[] prefix) {
    if (Long.bitCount(buckets) == 1) {
      forest.trie(Long.numberOfTrailingZeros(buckets)).top(site, prefix, best);
    } else if (!Buckets.isShort(prefix) || !forest.loadList(buckets, site, prefix, best)) {
      merge(forest, buckets, site, prefix, best);
    }
    return best;
  }

  /// The same, without what a blocklist blocks.
  ///
  /// @param cutShort is run if the [Descent] reached its limit, so that the result may not be the
  ///   best
  public Hits top(
      Forest forest,
      long buckets,
      SiteId site,
      byte[] prefix,
      Blocklist blocklist,
      Runnable cutShort) {
    Hits hits = top(forest, buckets, site, prefix);
    if (!blocklist.isEmpty() && hits.anyMatch(blocklist::blocks)) {
      hits.clear();
      List<Trie> tries = Buckets.in(buckets).mapToObj(forest::trie).toList();
      if (!blocklist.blocksAllStartingWith(prefix)
          && !Trie.topAllowed(tries, site, prefix, blocklist, hits)) {
        cutShort.run();
      }
    }
    return hits;
  }

  /// Fills `hits` from the tries themselves, and returns the buckets that it had to read.
  long merge(Forest forest, long buckets, SiteId site, byte[] prefix, Hits hits) {
    long unread = 0;
    for (long rest = buckets; rest != 0; rest &= rest - 1) {
      int bucket = Long.numberOfTrailingZeros(rest);
      bounds[bucket] = forest.trie(bucket).bound(site, prefix);
      unread |= bounds[bucket] == Long.MIN_VALUE ? 0 : Buckets.only(bucket);
    }
    long read = 0;
    hits.clear();
    while (unread != 0) {
      int next = highestOf(unread);
      if (bounds[next] < hits.floor()) {
        break;
      }
      forest.trie(next).top(site, prefix, more);
      hits.merge(more);
      unread ^= Buckets.only(next);
      read |= Buckets.only(next);
    }
    return read;
  }

  private int highestOf(long buckets) {
    int highest = Long.numberOfTrailingZeros(buckets);
    for (long rest = buckets; rest != 0; rest &= rest - 1) {
      int bucket = Long.numberOfTrailingZeros(rest);
      highest = bounds[bucket] > bounds[highest] ? bucket : highest;
    }
    return highest;
  }
}
