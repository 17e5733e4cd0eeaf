package dev.waymark.shard.trie;

import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import java.util.Arrays;
import java.util.Comparator;

/// A query with its rank, as a trie takes and gives it; or the removal of one.
public final class Entry {
  /// The order of a trie's keys. Several texts may share a key (`resume`, `résumé`).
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
    return new Entry(key, Arrays.equals(key, text) ? key : text, rank, day);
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
