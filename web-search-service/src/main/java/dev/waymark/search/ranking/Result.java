package dev.waymark.search.ranking;

import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A page that was found.
///
/// @param highlights where the query's words are in the snippet: each a start and an end, in UTF-16
///   units
/// @param pinned null unless it is
public record Result(
    String url,
    String title,
    String snippet,
    List<List<Integer>> highlights,
    @JsonRawValue @Nullable String attributes,
    @Nullable Boolean pinned) {}
