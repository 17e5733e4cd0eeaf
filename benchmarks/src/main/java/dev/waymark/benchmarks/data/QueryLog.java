package dev.waymark.benchmarks.data;

import dev.waymark.common.typeahead.text.Query;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Distinct queries of one to four words, most searched first, with counts that follow Zipf's law.
public record QueryLog(List<String> queries) {
  private static final int HIGHEST_COUNT = 1_000_000_000;

  public static QueryLog generate(Vocabulary words, int size, RandomGenerator random) {
    var queries = new LinkedHashSet<String>();
    while (queries.size() < size) {
      String text =
          Stream.generate(() -> words.draw(random))
              .limit(1 + random.nextInt(2) + random.nextInt(3))
              .collect(Collectors.joining(" "));
      // Without accents, so that peers, which do not fold them, have the same right answers.
      if (Query.parse(text) instanceof Query.Parsed.Valid(Query query)
          && Arrays.equals(query.key(), query.utf8())) {
        queries.add(query.text());
      }
    }
    return new QueryLog(List.copyOf(queries));
  }

  public int countOf(int index) {
    return HIGHEST_COUNT / (index + 1);
  }

  /// The index of a query that someone searches for. Half of them are drawn by their counts, and
  /// half evenly from all queries, and so are nearly always rare.
  public int drawIndex(RandomGenerator random) {
    return random.nextBoolean()
        ? (int) Math.pow(queries.size(), random.nextDouble()) - 1
        : random.nextInt(queries.size());
  }

  /// The prefixes that many people send, mixed together. Each types a query letter by letter, until
  /// it is whole or `stopsAt` accepts the prefix and the query.
  public List<String> keystrokes(
      int count, BiPredicate<String, String> stopsAt, RandomGenerator random) {
    var prefixes = new ArrayList<String>();
    while (prefixes.size() < count) {
      String query = queries.get(drawIndex(random));
      int typed = 0;
      do {
        typed = query.offsetByCodePoints(typed, 1);
        prefixes.add(query.substring(0, typed));
      } while (typed < query.length() && !stopsAt.test(prefixes.getLast(), query));
    }
    Collections.shuffle(prefixes, random);
    return prefixes.subList(0, count);
  }
}
