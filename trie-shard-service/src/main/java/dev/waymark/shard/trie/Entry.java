package dev.waymark.shard.trie;

import dev.waymark.common.hashing.StableHash;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import java.util.Arrays;
import java.util.Comparator;

/// A query with its rank, as a trie takes and gives it; or the removal of one.
public final class Entry {
  /// The most bytes that [#tagged] adds to a query's key.
  static final int TAG_BYTES = 6;

  /// The order of a trie's keys, which two texts share only if their tags collide.
  static final Comparator<Entry> BY_KEY =
      (a, b) -> {
        int order = Arrays.compareUnsigned(a.key, b.key);
        return order != 0 ? order : Arrays.compareUnsigned(a.text, b.text);
      };

  /// The order of suggestions. UTF-8 bytes compare as their code points do.
  static final Comparator<Entry> BEST_FIRST =
      (a, b) ->
          a.rank != b.rank ? Long.compare(b.rank, a.rank) : Arrays.compareUnsigned(a.text, b.text);

  private static final long REMOVED = Long.MIN_VALUE;

  final byte[] key;
  final byte[] text;
  private final long rank;
  private final int day;

  Entry(byte[] key, byte[] text, long rank, int day) {
    this.key = key;
    this.text = text;
    this.rank = rank;
    this.day = day;
  }

  public static Entry of(Query query, Score score) {
    return of(query, score.rank(), score.day());
  }

  public static Entry removalOf(Query query) {
    return of(query, REMOVED, 0);
  }

  private static Entry of(Query query, long rank, int day) {
    byte[] key = query.key();
    byte[] text = query.utf8();
    return new Entry(Arrays.equals(key, text) ? text : tagged(key, text), text, rank, day);
  }

  /// Any number of texts fold to one key (`resume`, `résumé`), and would make one ever larger leaf.
  /// A hash of the text lets the trie branch among them. It is not UTF-8, so no prefix matches it.
  private static byte[] tagged(byte[] key, byte[] text) {
    byte[] tagged = Arrays.copyOf(key, key.length + TAG_BYTES);
    tagged[key.length] = (byte) 0xFF;
    long hash = StableHash.of(0, text, text.length);
    for (int i = 1; i < TAG_BYTES; i++, hash >>>= 7) {
      tagged[key.length + i] = (byte) (hash | 0x80);
    }
    return tagged;
  }

  public Query query() {
    return Query.stored(text, 0, text.length);
  }

  public long rank() {
    return rank;
  }

  /// The latest day on which the query was counted.
  public int day() {
    return day;
  }

  boolean startsWith(byte[] prefix) {
    return key.length >= prefix.length
        && Arrays.equals(key, 0, prefix.length, prefix, 0, prefix.length);
  }

  boolean isRemoval() {
    return rank == REMOVED;
  }

  /// The label of the child that holds this entry, under a branch that ends at `depth`.
  int labelAt(int depth) {
    return depth < key.length ? Byte.toUnsignedInt(key[depth]) : Branch.END_OF_KEY;
  }
}
