package dev.waymark.benchmarks.search;

import dev.waymark.benchmarks.data.Vocabulary;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.analysis.en.EnglishAnalyzer;

/// The pages to search: those of the smallest [Manual] that has enough, or else generated ones.
/// They are the same in every run.
record Corpus(String source, int size, IntFunction<Page> pages) {
  private static final Pattern PLAIN_WORD = Pattern.compile("[A-Z]?[a-z]{2,}");
  private static final int ATTEMPTS_PER_QUERY = 20;

  /// @param origin the number of the page from which its words come
  record Query(String text, int origin) {}

  /// Empty, after saying why, if pages must be generated and `WAYMARK_DATASETS` is not set.
  static Optional<Corpus> of(int size) throws IOException {
    for (Manual manual : Manual.values()) {
      if (manual.has(size)) {
        return Optional.of(new Corpus(manual.toString(), size, manual.sample(size)::get));
      }
    }
    return Vocabulary.englishProse()
        .map(words -> new Corpus("generated", size, number -> generate(number, words)));
  }

  Page page(int number) {
    return pages.apply(number);
  }

  Stream<Page> stream() {
    return IntStream.range(0, size).mapToObj(pages);
  }

  /// Writes it as an import reads it.
  Path writeJsonLines(Path file) throws IOException {
    try (Writer lines = Files.newBufferedWriter(file)) {
      for (int number = 0; number < size; number++) {
        lines.write(page(number).json() + "\n");
      }
    }
    return file;
  }

  /// Distinct queries, each of one to four words that follow one another in a page. Stop words are
  /// passed over, since OpenSearch would drop them, as is whatever two tokenizers might split
  /// differently. A tiny corpus gives fewer queries than are asked for.
  List<Query> queries(int count, RandomGenerator random) {
    var queries = new LinkedHashMap<String, Query>();
    for (int i = 0; i < count * ATTEMPTS_PER_QUERY && queries.size() < count; i++) {
      Page page = page(random.nextInt(size));
      List<String> words =
          Stream.of(page.text().split(" "))
              .filter(PLAIN_WORD.asMatchPredicate())
              .map(word -> Character.toLowerCase(word.charAt(0)) + word.substring(1))
              .filter(word -> !EnglishAnalyzer.ENGLISH_STOP_WORDS_SET.contains(word))
              .toList();
      int length = 1 + random.nextInt(2) + random.nextInt(3);
      if (words.size() >= length) {
        int start = random.nextInt(words.size() - length + 1);
        String text = String.join(" ", words.subList(start, start + length));
        queries.putIfAbsent(text, new Query(text, page.number()));
      }
    }
    return List.copyOf(queries.values());
  }

  /// A page depends on its number alone, so that none need be kept in memory.
  private static Page generate(int number, Vocabulary words) {
    var random = new SplittableRandom(number);
    return new Page(
        number,
        words.text(random.nextInt(3, 9), random),
        words.text(random.nextInt(50, 251), random));
  }
}
