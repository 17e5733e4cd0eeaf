package dev.waymark.common.web.requests;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/// Part of a list.
///
/// @param next the cursor of the next page; null on the last
public record Page<T>(List<T> items, @Nullable String next) {
  public <R> Page<R> map(Function<T, R> mapper) {
    return new Page<>(items.stream().map(mapper).toList(), next);
  }
}
