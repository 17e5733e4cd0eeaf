package dev.waymark.benchmarks.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.zip.GZIPInputStream;

/// Real words, drawn at random. A word's chance goes with the square root of its frequency in
/// books, since queries lean less on the commonest words than prose does.
public final class Vocabulary {
  private final List<String> words = new ArrayList<>();
  private final double[] cumulative;

  /// Reads a gzipped list with a word and its count on each line.
  Vocabulary(Path list) throws IOException {
    try (var reader =
        new InputStreamReader(new GZIPInputStream(Files.newInputStream(list)), UTF_8)) {
      List<String> lines = reader.readAllLines();
      cumulative = new double[lines.size()];
      for (String line : lines) {
        int space = line.indexOf(' ');
        cumulative[words.size()] = Math.sqrt(Double.parseDouble(line.substring(space + 1)));
        words.add(line.substring(0, space));
      }
      Arrays.parallelPrefix(cumulative, Double::sum);
    }
  }

  /// Empty, after saying why, if `WAYMARK_DATASETS` is not set.
  public static Optional<Vocabulary> english() throws IOException {
    String datasets = System.getenv("WAYMARK_DATASETS");
    if (datasets == null) {
      IO.println("Skipped: WAYMARK_DATASETS must name the folder that holds symspell-words");
      return Optional.empty();
    }
    return Optional.of(new Vocabulary(Path.of(datasets, "symspell-words", "en-80k.txt.gz")));
  }

  String draw(RandomGenerator random) {
    int found =
        Arrays.binarySearch(cumulative, random.nextDouble(cumulative[cumulative.length - 1]));
    return words.get(found < 0 ? -found - 1 : found);
  }
}
