package dev.waymark.e2e.typeahead;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// The contract's rules for text and order, written a second time with only the JDK, as plainly as
/// possible.
final class Reference {
  private record Entry(String query, String key, BigDecimal score) {}

  private final List<Entry> bestFirst;

  /// The same, split only to shorten the scans.
  private final Map<Character, List<Entry>> byInitial;

  Reference(Map<String, BigDecimal> scores) {
    bestFirst =
        scores.entrySet().stream()
            .map(entry -> new Entry(entry.getKey(), key(entry.getKey()), entry.getValue()))
            .sorted(
                Comparator.comparing(Entry::score)
                    .reversed()
                    .thenComparing(entry -> entry.query().codePoints().toArray(), Arrays::compare))
            .toList();
    byInitial = bestFirst.stream().collect(Collectors.groupingBy(entry -> entry.key().charAt(0)));
  }

  static String stored(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("(?U)\\s+", " ")
        .strip();
  }

  static boolean fits(String query) {
    return query.codePointCount(0, query.length()) <= 50;
  }

  static String csv(String text) {
    return '"' + text.replace("\"", "\"\"") + '"';
  }

  private static String key(String text) {
    String decomposed =
        Normalizer.normalize(text.replace("ß", "ss").replace('ς', 'σ'), Normalizer.Form.NFD);
    return Normalizer.normalize(
        decomposed.replaceAll("([\\p{IsLatin}\\p{IsGreek}])\\p{Mn}+", "$1"), Normalizer.Form.NFC);
  }

  List<String> top(String prefix) {
    String key = key(prefix);
    return (key.isEmpty() ? bestFirst : byInitial.get(key.charAt(0)))
        .stream().filter(entry -> entry.key().startsWith(key)).limit(10).map(Entry::query).toList();
  }

  /// The empty prefix, every first character, and every prefix of some queries.
  Set<String> prefixes(int queries, Random random) {
    var prefixes = new TreeSet<>(Set.of(""));
    bestFirst.forEach(entry -> prefixes.add(Character.toString(entry.query().codePointAt(0))));
    random
        .ints(queries, 0, bestFirst.size())
        .forEach(index -> {
          int[] characters = bestFirst.get(index).query().codePoints().toArray();
          IntStream.rangeClosed(1, characters.length)
              .forEach(length -> prefixes.add(new String(characters, 0, length)));
        });
    return prefixes;
  }
}
