package dev.waymark.geo.search;

import java.util.List;
import org.jspecify.annotations.Nullable;

/// The outcome of a [Search].
///
/// @param total all that match, on whatever page
public record Matches(int total, List<Hit> page) {
  /// One business on the page.
  ///
  /// @param score only if the query asked for it
  public record Hit(long id, int version, double meters, Ranking.@Nullable Explanation score) {}
}
