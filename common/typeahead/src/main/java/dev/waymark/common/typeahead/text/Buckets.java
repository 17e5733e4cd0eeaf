package dev.waymark.common.typeahead.text;

import dev.waymark.common.hashing.StableHash;
import dev.waymark.common.site.SiteId;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/// Splits all queries into 64 buckets by their site and the first three characters of their key.
///
/// A bucket is a Kafka partition and a trie. A set of buckets is the bits of a `long`. The hash and
/// the count are part of the stored format.
public final class Buckets {
  public static final int COUNT = Long.SIZE;
  public static final long ALL = -1L;

  private static final int CHARACTERS = 3;

  private Buckets() {}

  public static int of(SiteId site, Query query) {
    byte[] key = query.key();
    int head = headLength(key);
    return hash(site, key, head < 0 ? key.length : head);
  }

  /// The buckets that may hold keys with this prefix: one, or all if the prefix is too short.
  public static long matching(SiteId site, byte[] prefix) {
    int head = headLength(prefix);
    return head < 0 ? ALL : only(hash(site, prefix, head));
  }

  /// Whether a prefix has too few characters to decide a bucket.
  public static boolean isShort(byte[] prefix) {
    return headLength(prefix) < 0;
  }

  /// The short prefixes of a query's key, the empty one included.
  public static List<String> shortPrefixesOf(Query query) {
    String key = Normaliser.key(query.text());
    return IntStream.rangeClosed(0, Math.min(CHARACTERS - 1, key.codePointCount(0, key.length())))
        .mapToObj(length -> key.substring(0, key.offsetByCodePoints(0, length)))
        .toList();
  }

  /// The members of a set, lowest first.
  public static IntStream in(long buckets) {
    return LongStream.iterate(buckets, rest -> rest != 0, rest -> rest & (rest - 1))
        .mapToInt(Long::numberOfTrailingZeros);
  }

  public static long only(int bucket) {
    return 1L << bucket;
  }

  public static boolean contains(long buckets, int bucket) {
    return (buckets & only(bucket)) != 0;
  }

  private static int hash(SiteId site, byte[] key, int length) {
    return (int) Long.remainderUnsigned(StableHash.of(site.value(), key, length), COUNT);
  }

  /// The bytes of the first three characters, or -1 if there are fewer.
  private static int headLength(byte[] key) {
    int characters = 0;
    for (int i = 0; i < key.length; i++) {
      boolean continues = (key[i] & 0xC0) == 0x80;
      if (!continues && ++characters > CHARACTERS) {
        return i;
      }
    }
    return characters == CHARACTERS ? key.length : -1;
  }
}
