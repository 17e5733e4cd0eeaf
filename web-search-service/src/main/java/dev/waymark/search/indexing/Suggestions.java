package dev.waymark.search.indexing;

import static java.util.stream.Collectors.groupingBy;

import dev.waymark.common.typeahead.text.Query;
import dev.waymark.search.text.Titles;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/// Makes queries of page titles.
final class Suggestions {
  private Suggestions() {}

  /// For each title, in order, its part that the fewest others share, cut to a query's length after
  /// a word.
  static List<Query> of(List<String> titles) {
    List<List<String>> parts = titles.stream().map(Titles::partsOf).toList();
    Map<String, Long> uses =
        parts.stream()
            .flatMap(List::stream)
            .collect(groupingBy(part -> part, Collectors.counting()));
    return parts.stream()
        .flatMap(own ->
            own.stream()
                .min(Comparator.comparingLong(part -> uses.getOrDefault(part, 0L)))
                .stream())
        .flatMap(part -> shortened(part).stream())
        .distinct()
        .toList();
  }

  private static Optional<Query> shortened(String text) {
    return switch (Query.parse(text)) {
      case Query.Parsed.Valid(Query query) -> Optional.of(query);
      case Query.Parsed.Blank() -> Optional.empty();
      case Query.Parsed.TooLong() ->
          shortened(
              text.substring(
                  0,
                  text.contains(" ")
                      ? text.lastIndexOf(' ')
                      : text.offsetByCodePoints(text.length(), -1)));
    };
  }
}
