package dev.waymark.benchmarks.data;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/// Real words, drawn at random. A word's chance goes with the square root of its frequency in
/// books, since queries lean less on the commonest words than prose does.
public final class Vocabulary {
  private final List<String> words = new ArrayList<>();
  private final double[] cumulative;

  /// Takes a word and its count on each line.
  Vocabulary(List<String> lines) {
    cumulative = new double[lines.size()];
    for (String line : lines) {
      int space = line.indexOf(' ');
      cumulative[words.size()] = Math.sqrt(Double.parseDouble(line.substring(space + 1)));
      words.add(line.substring(0, space));
    }
    Arrays.parallelPrefix(cumulative, Double::sum);
  }

  /// Empty, after saying why, if `WAYMARK_DATASETS` is not set.
  public static Optional<Vocabulary> english() throws IOException {
    return PublicData.lines("symspell-words/en-80k.txt.gz").map(Vocabulary::new);
  }

  String draw(RandomGenerator random) {
    int found =
        Arrays.binarySearch(cumulative, random.nextDouble(cumulative[cumulative.length - 1]));
    return words.get(found < 0 ? -found - 1 : found);
  }
}
