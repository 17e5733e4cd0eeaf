package dev.waymark.aggregator.counting;

import dev.waymark.common.hashing.StableHash;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;

/// A query's place in the order of eviction, lowest first. Most of a site's queries may have the
/// same score, so a hash breaks ties, and spreads the loss over all prefixes.
record Standing(long rank, long tie) implements Comparable<Standing> {
  /// Nothing is below this.
  static final Standing LOWEST = new Standing(Long.MIN_VALUE, Long.MIN_VALUE);

  static Standing of(Query query, Score score) {
    byte[] text = query.utf8();
    return new Standing(score.rank(), StableHash.of(0, text, text.length));
  }

  @Override
  public int compareTo(Standing other) {
    return rank != other.rank ? Long.compare(rank, other.rank) : Long.compare(tie, other.tie);
  }
}
