package dev.waymark.benchmarks.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Query;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// Distinct queries of one to four words, most searched first, with counts that follow Zipf's law.
public record QueryLog(List<String> queries) {
  private static final int HIGHEST_COUNT = 1_000_000_000;

  public static QueryLog generate(Vocabulary words, int size, RandomGenerator random) {
    var queries = new LinkedHashSet<String>();
    while (queries.size() < size) {
      String text = words.text(1 + random.nextInt(2) + random.nextInt(3), random);
      // Without accents, so that peers, which do not fold them, have the same right answers.
      if (Query.parse(text) instanceof Query.Parsed.Valid(Query query)
          && Arrays.equals(query.key(), query.utf8())) {
        queries.add(query.text());
      }
    }
    return new QueryLog(List.copyOf(queries));
  }

  /// Writes it as an import reads it.
  public Path writeCsv(Path file) throws IOException {
    try (Writer csv = Files.newBufferedWriter(file)) {
      csv.write("query,count\n");
      for (int i = 0; i < queries.size(); i++) {
        csv.write('"' + queries.get(i).replace("\"", "\"\"") + "\"," + countOf(i) + '\n');
      }
    }
    return file;
  }

  /// The right suggestions for a few prefixes, by brute force.
  public Map<String, List<String>> topTens(Collection<String> prefixes) {
    Comparator<Integer> bestFirst =
        Comparator.<Integer>comparingInt(index -> -countOf(index))
            .thenComparing(index -> queries.get(index).getBytes(UTF_8), Arrays::compareUnsigned);
    var best = new HashMap<String, TreeSet<Integer>>();
    var worthFollowing = new HashSet<String>();
    for (String prefix : prefixes) {
      best.put(prefix, new TreeSet<>(bestFirst));
      IntStream.rangeClosed(1, prefix.length())
          .forEach(end -> worthFollowing.add(prefix.substring(0, end)));
    }
    for (int index = 0; index < queries.size(); index++) {
      String query = queries.get(index);
      for (int end = 1;
          end <= query.length() && worthFollowing.contains(query.substring(0, end));
          end++) {
        TreeSet<Integer> ten = best.get(query.substring(0, end));
        if (ten != null
            && (ten.size() < Hits.LIMIT || bestFirst.compare(index, ten.last()) < 0)
            && ten.add(index)
            && ten.size() > Hits.LIMIT) {
          ten.removeLast();
        }
      }
    }
    return prefixes.stream()
        .collect(
            Collectors.toMap(
                prefix -> prefix,
                prefix -> requireNonNull(best.get(prefix)).stream().map(queries::get).toList()));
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
