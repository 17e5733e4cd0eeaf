package dev.waymark.common.paging;

import java.util.List;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/// All of a list that is in the order of its ids, with one page of it in memory.
public final class Paged {
  private Paged() {}

  /// Reads each page when the one before has been used up.
  ///
  /// @param pageAfter gives the items that follow an id, and none at the end; 0 stands for the
  ///   start
  public static <T> Stream<T> stream(LongFunction<List<T>> pageAfter, ToLongFunction<T> id) {
    return Stream.iterate(
            pageAfter.apply(0),
            page -> !page.isEmpty(),
            page -> pageAfter.apply(id.applyAsLong(page.getLast())))
        .flatMap(List::stream);
  }
}
