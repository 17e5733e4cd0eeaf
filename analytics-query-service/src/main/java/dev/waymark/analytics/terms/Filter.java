package dev.waymark.analytics.terms;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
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
      case All<T> all -> !someGives(false, all.filters, valueOf);
      case Any<T> any -> someGives(true, any.filters, valueOf);
      case Not<T> not -> !not.filter.passes(valueOf);
    };
  }

  default Filter<T> map(UnaryOperator<T> replace) {
    return switch (this) {
      case Leaf<T> leaf -> new Leaf<>(replace.apply(leaf.subject), leaf.condition);
      case All<T> all ->
          new All<>(all.filters.stream().map(filter -> filter.map(replace)).toList());
      case Any<T> any ->
          new Any<>(any.filters.stream().map(filter -> filter.map(replace)).toList());
      case Not<T> not -> new Not<>(not.filter.map(replace));
    };
  }

  default Stream<T> subjects() {
    return leaves().map(Leaf::subject);
  }

  /// The conditions that take a regular expression to check.
  default Stream<Condition.Contains> patterns() {
    return leaves()
        .map(Leaf::condition)
        .filter(Condition.Contains.class::isInstance)
        .map(Condition.Contains.class::cast);
  }

  /// It runs for each of a million rows, where a stream would cost more than the conditions.
  private static <T> boolean someGives(
      boolean verdict, List<Filter<T>> filters, Function<T, String> valueOf) {
    for (Filter<T> filter : filters) {
      if (filter.passes(valueOf) == verdict) {
        return true;
      }
    }
    return false;
  }

  private Stream<Leaf<T>> leaves() {
    return switch (this) {
      case Leaf<T> leaf -> Stream.of(leaf);
      case All<T> all -> all.filters.stream().flatMap(Filter::leaves);
      case Any<T> any -> any.filters.stream().flatMap(Filter::leaves);
      case Not<T> not -> not.filter.leaves();
    };
  }
}
