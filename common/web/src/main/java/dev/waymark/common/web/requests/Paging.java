package dev.waymark.common.web.requests;

import dev.waymark.common.failure.InvalidInputException;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/// The query parameters that choose a page. Lists are in the order of their ids and a cursor is the
/// last id seen, so writes between two pages make no item repeat or go missing.
public record Paging(@Nullable String cursor, @Nullable String limit) {
  private static final int DEFAULT_LIMIT = 100;
  private static final int MAX_LIMIT = 1000;

  /// Reads the chosen page.
  ///
  /// @param query finds so many rows after the one with an id; 0 stands for the list's start
  public <T> Page<T> fetch(BiFunction<Long, Integer, List<T>> query, ToLongFunction<T> id) {
    int size = size();
    List<T> rows = query.apply(after(), size + 1);
    return rows.size() > size
        ? new Page<>(rows.subList(0, size), Long.toString(id.applyAsLong(rows.get(size - 1))))
        : new Page<>(rows, null);
  }

  private long after() {
    if (cursor == null || cursor.isEmpty()) {
      return 0;
    }
    if (!cursor.matches("\\d{1,19}") || Long.parseUnsignedLong(cursor) < 0) {
      throw new InvalidInputException("cursor", "must be the value of next in an earlier answer");
    }
    return Long.parseLong(cursor);
  }

  private int size() {
    if (limit == null) {
      return DEFAULT_LIMIT;
    }
    if (!limit.matches("[1-9]\\d{0,3}") || Integer.parseInt(limit) > MAX_LIMIT) {
      throw new InvalidInputException("limit", "must be from 1 to " + MAX_LIMIT);
    }
    return Integer.parseInt(limit);
  }
}
