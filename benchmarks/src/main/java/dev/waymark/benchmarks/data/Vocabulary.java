package dev.waymark.benchmarks.data;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// Real words, drawn at random by their frequency in books.
public final class Vocabulary {
  private final List<String> words = new ArrayList<>();
  private final double[] cumulative;

  /// Takes a word and its count on each line.
  private Vocabulary(List<String> lines, DoubleUnaryOperator chanceByCount) {
    cumulative = new double[lines.size()];
    for (String line : lines) {
      int space = line.indexOf(' ');
      cumulative[words.size()] =
          chanceByCount.applyAsDouble(Double.parseDouble(line.substring(space + 1)));
      words.add(line.substring(0, space));
    }
    Arrays.parallelPrefix(cumulative, Double::sum);
  }

  /// For queries, which lean less on the commonest words than prose does: a word's chance goes with
  /// the square root of its frequency. Empty, after saying why, if `WAYMARK_DATASETS` is not set.
  public static Optional<Vocabulary> english() throws IOException {
    return read(Math::sqrt);
  }

  /// The same words, each as often as in books, which follows Zipf's law.
  public static Optional<Vocabulary> englishProse() throws IOException {
    return read(count -> count);
  }

  /// So many words, with spaces between them.
  public String text(int length, RandomGenerator random) {
    return Stream.generate(() -> draw(random)).limit(length).collect(Collectors.joining(" "));
  }

  private static Optional<Vocabulary> read(DoubleUnaryOperator chanceByCount) throws IOException {
    return PublicData.lines("symspell-words/en-80k.txt.gz")
        .map(lines -> new Vocabulary(lines, chanceByCount));
  }

  private String draw(RandomGenerator random) {
    int found =
        Arrays.binarySearch(cumulative, random.nextDouble(cumulative[cumulative.length - 1]));
    return words.get(found < 0 ? -found - 1 : found);
  }
}
