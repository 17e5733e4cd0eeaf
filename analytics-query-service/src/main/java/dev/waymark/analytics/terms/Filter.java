package dev.waymark.analytics.terms;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/// Conditions on dimensions, or on metrics, joined by and, or and not.
public sealed interface Filter<T> {
  record Leaf<T>(T subject, Condition condition) implements Filter<T> {}

  record All<T>(List<Filter<T>> filters) implements Filter<T> {}

  record Any<T>(List<Filter<T>> filters) implements Filter<T> {}

  record Not<T>(Filter<T> filter) implements Filter<T> {}

  /// Lets everything through.
  static <T> Filter<T> none() {
    return new All<>(List.of());
  }

  default Filter<T> and(Filter<T> other) {
    return new All<>(List.of(this, other));
  }

  default boolean passes(Function<T, String> valueOf) {
    return switch (this) {
      case Leaf<T>(T subject, Condition condition) -> condition.holdsFor(valueOf.apply(subject));
      case All<T> all -> all.filters.stream().allMatch(filter -> filter.passes(valueOf));
      case Any<T> any -> any.filters.stream().anyMatch(filter -> filter.passes(valueOf));
      case Not<T> not -> !not.filter.passes(valueOf);
    };
  }

  default Stream<T> subjects() {
    return switch (this) {
      case Leaf<T> leaf -> Stream.of(leaf.subject);
      case All<T> all -> all.filters.stream().flatMap(Filter::subjects);
      case Any<T> any -> any.filters.stream().flatMap(Filter::subjects);
      case Not<T> not -> not.filter.subjects();
    };
  }
}
