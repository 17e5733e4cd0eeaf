package dev.waymark.search.ranking;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// Why a page ranks where it does for a query.
///
/// @param position from 1, pins aside; null if it does not match, or is too far down to be paged to
/// @param score null if it does not match
public record Explanation(
    @Nullable Integer position,
    boolean matches,
    boolean hasAllWords,
    float pageRank,
    @Nullable Score score,
    List<Use> words) {
  /// A word of the query in the page.
  ///
  /// @param frequency weighted by where it occurs
  public record Use(String word, float rarity, int frequency, boolean inTitle) {}
}
