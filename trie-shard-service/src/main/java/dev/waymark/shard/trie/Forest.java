package dev.waymark.shard.trie;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Buckets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/// The tries that a node answers from, with an index of their joint top ten for each short prefix.
///
/// A prefix of under three characters has queries in every bucket, and a [Search] of 64 tries costs
/// some thirty lookups. So the forest does for them what a [Branch] does for its children: it
/// stores their best ten, and the writer keeps those right. Lookups never change the index.
///
/// Each list names its *sources*, the buckets that were read to make it. It answers for any set of
/// buckets that includes those. A change in a bucket renews the lists of its queries' prefixes, if
/// the bucket is a source or now reaches the tenth rank.
///
/// A prefix without a list is searched for, so a list may always be left out. That bounds the index
/// to [#MAX_BYTES], and lets a change of ownership simply start a new forest, which answers at once
/// and is indexed afterwards. Any thread may use it.
public final class Forest {
  public static final Forest EMPTY = new Forest(Map.of());

  /// About 40,000 lists of usual queries.
  private static final long MAX_BYTES = 16 << 20;

  /// What the objects of a list take on the heap, besides its hits.
  private static final int LIST_OVERHEAD = 160;

  /// A short prefix has at most eight bytes, and none is zero.
  private record Key(int site, long prefix) {
    static Key of(SiteId site, byte[] prefix) {
      long packed = 0;
      for (byte next : prefix) {
        packed = packed << Byte.SIZE | Byte.toUnsignedLong(next);
      }
      return new Key(site.value(), packed);
    }
  }

  private record TopList(Hits hits, long sources) {
    int byteSize() {
      return LIST_OVERHEAD + hits.byteLength();
    }
  }

  private final Trie[] tries = new Trie[Buckets.COUNT];
  private final long buckets;
  private final Map<Key, TopList> lists = new ConcurrentHashMap<>();
  private final AtomicBoolean indexed = new AtomicBoolean();
  private final Search search = new Search();
  private final AtomicLong bytesLeft;

  public Forest(Map<Integer, Trie> byBucket) {
    this(byBucket, MAX_BYTES);
  }

  Forest(Map<Integer, Trie> byBucket, long maxBytes) {
    byBucket.forEach((bucket, trie) -> tries[bucket] = trie);
    buckets = byBucket.keySet().stream().mapToLong(Buckets::only).sum();
    bytesLeft = new AtomicLong(maxBytes);
  }

  public long buckets() {
    return buckets;
  }

  /// The trie of one of its [#buckets].
  public Trie trie(int bucket) {
    return tries[bucket];
  }

  /// Copies the list of a short prefix into `hits`, if there is one that answers for `asked`.
  boolean loadList(long asked, SiteId site, byte[] prefix, Hits hits) {
    TopList list = lists.get(Key.of(site, prefix));
    if (list == null || (list.sources() & ~asked) != 0) {
      return false;
    }
    hits.load(list.hits());
    return true;
  }

  /// Makes the lists of the queries that the tries already hold. Only the first call does anything.
  public void index() {
    if (!indexed.getAndSet(true)) {
      Buckets.in(buckets).forEach(bucket -> unlessTrieFails(() -> indexBucket(bucket)));
    }
  }

  private void indexBucket(int bucket) {
    for (SiteId site : tries[bucket].sites()) {
      tries[bucket].shortPrefixes(site, bytesLeft.get() / LIST_OVERHEAD).stream()
          .map(prefix -> prefix.getBytes(UTF_8))
          .filter(prefix -> !lists.containsKey(Key.of(site, prefix)))
          .forEach(prefix -> renew(bucket, site, prefix));
    }
  }

  /// Brings the index in line with changes that the bucket's trie has just been given.
  public void reindex(int bucket, SiteId site, List<Entry> changes) {
    if (Buckets.contains(buckets, bucket)) {
      changes.stream()
          .flatMap(change -> Buckets.shortPrefixesOf(change.query()).stream())
          .distinct()
          .forEach(prefix -> renew(bucket, site, prefix.getBytes(UTF_8)));
    }
  }

  /// The list is taken out first, so that no failure leaves it stale.
  private synchronized void renew(int changed, SiteId site, byte[] prefix) {
    Key key = Key.of(site, prefix);
    TopList old = lists.remove(key);
    if (bytesLeft.addAndGet(old == null ? 0 : old.byteSize()) > 0) {
      unlessTrieFails(() -> {
        TopList list =
            old == null || mayAlter(changed, old, site, prefix) ? makeList(site, prefix) : old;
        if (!list.hits().isEmpty()) {
          lists.put(key, list);
          bytesLeft.addAndGet(-list.byteSize());
        }
      });
    }
  }

  private boolean mayAlter(int bucket, TopList list, SiteId site, byte[] prefix) {
    return Buckets.contains(list.sources(), bucket)
        || tries[bucket].bound(site, prefix) >= list.hits().floor();
  }

  private TopList makeList(SiteId site, byte[] prefix) {
    var hits = new Hits();
    long sources = search.merge(this, buckets, site, prefix, hits);
    return new TopList(Hits.wrap(hits.toBytes()), sources);
  }

  private static void unlessTrieFails(Runnable indexing) {
    try {
      indexing.run();
    } catch (IllegalStateException | IndexOutOfBoundsException | InternalError _) {
      // A trie has been closed or damaged, so this forest is about to be replaced.
    }
  }
}
