package dev.waymark.search.ranking;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Random pages and queries, against a plain scan of the texts.
class SearchPropertyTest {
  /// No two have one stem, and none is a stop word.
  private static final List<String> WORDS =
      List.of(
          "tent", "boot", "rope", "map", "stove", "lamp", "café", "żubr", "мост", "pack", "flask",
          "peg");

  private static final List<String> GAPS = List.of(" ", " ", " ", ", ", ". ", "\n", " 🏕 ", " — ");

  private record Page(String url, List<String> words, String text) {
    boolean has(List<String> phrase) {
      return Collections.indexOfSubList(words, phrase) >= 0;
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void searchesAgreeWithAScan(long seed) throws IOException {
    var random = new Random(seed);
    var corpus = new Corpus();
    var pages = new ArrayList<Page>();
    for (int version = 0; version < 4; version++) {
      List<Page> deleted = pages.stream().filter(_ -> random.nextInt(12) == 0).toList();
      int first = 1000 * version;
      List<Page> added =
          IntStream.range(first, first + 60).mapToObj(number -> page(number, random)).toList();
      pages.removeAll(deleted);
      pages.addAll(added);
      corpus.change(
          deleted.stream().map(page -> HttpUrl.get(page.url)).collect(toSet()),
          added.stream().map(page -> Corpus.text(page.url, "Untitled", page.text)).toList());
      for (int query = 0; query < 25; query++) {
        check(corpus, pages, random);
      }
    }
  }

  private static void check(Corpus corpus, List<Page> pages, Random random) throws IOException {
    List<String> loose = words(random, 1 + random.nextInt(3));
    List<String> phrase = words(random, random.nextInt(3) == 0 ? 2 : 0);
    List<String> excluded = words(random, random.nextInt(3) == 0 ? 1 + random.nextInt(2) : 0);
    String host = random.nextInt(4) == 0 ? "h1.example" : "";
    String query =
        String.join(" ", loose)
            + " \""
            + String.join(" ", phrase)
            + "\" -\""
            + String.join(" ", excluded)
            + "\""
            + (host.isEmpty() ? "" : " site:" + host);
    List<String> asked = Stream.concat(loose.stream(), phrase.stream()).toList();
    Map<String, Page> expected =
        pages.stream()
            .filter(page ->
                !Collections.disjoint(page.words, asked)
                    && page.has(phrase)
                    && (excluded.isEmpty() || !page.has(excluded))
                    && page.url.contains(host))
            .collect(toMap(Page::url, page -> page));

    List<Result> all = corpus.results(query, pages.size());

    assertThat(all)
        .as(query)
        .extracting(Result::url)
        .containsExactlyInAnyOrderElementsOf(expected.keySet());
    assertThat(corpus.search(query).total()).isEqualTo(new Search.Total(expected.size(), true));
    assertThat(
            all.stream()
                .map(result -> !expected.get(result.url()).words.containsAll(asked))
                .toList())
        .as(query)
        .isSorted();
    int count = 1 + random.nextInt(70);
    assertThat(corpus.results(query, count))
        .as(query)
        .isEqualTo(all.subList(0, Math.min(count, all.size())));
    // An exclusion has Lucene find the pages, where a scan might otherwise.
    assertThat(corpus.results(query + " -absent", 20))
        .as(query)
        .isEqualTo(all.subList(0, Math.min(20, all.size())));
    for (Result result : all) {
      assertThat(expected.get(result.url()).text.replace('\n', ' '))
          .contains(result.snippet().replace("…", ""));
      assertThat(
              result.highlights().stream()
                  .map(range -> result.snippet().substring(range.getFirst(), range.getLast())))
          .as("%s in %s", query, result.snippet())
          .isNotEmpty()
          .isSubsetOf(asked);
    }
  }

  /// A few are long, with their words behind enough other text to lie in a later part of the body.
  private static Page page(int number, Random random) {
    List<String> words = words(random, 1 + random.nextInt(random.nextBoolean() ? 8 : 90));
    String text =
        "füller ".repeat(random.nextInt(8) == 0 ? 500 + random.nextInt(20) : 0)
            + words.stream()
                .map(word -> word + GAPS.get(random.nextInt(GAPS.size())))
                .collect(joining())
            + "end";
    return new Page("https://h" + random.nextInt(3) + ".example/" + number, words, text);
  }

  private static List<String> words(Random random, int count) {
    return Stream.generate(() -> WORDS.get((int) (WORDS.size() * Math.pow(random.nextDouble(), 2))))
        .limit(count)
        .toList();
  }

  @Test
  void anyTextIsAQuery() throws IOException {
    var random = new Random(1);
    Corpus corpus = Corpus.of(Corpus.text("https://a.example/", "Tent", "a tent 東京 c++"));
    List<String> pieces =
        List.of(
            "\"",
            "-",
            " ",
            "site:",
            "tent",
            "tnet",
            "東",
            "京",
            "\ud83c",
            "\0",
            "*",
            ":",
            "/",
            "c++",
            "İ",
            "ﬃ",
            "é",
            "x".repeat(1500),
            "[",
            "%");
    for (int trial = 0; trial < 2000; trial++) {
      String query =
          Stream.generate(() -> pieces.get(random.nextInt(pieces.size())))
              .limit(random.nextInt(9))
              .collect(joining());
      Search search = corpus.search(query);

      assertThat(search.present(search.best(10))).as(query).hasSize(search.total().pages());
      assertThat(search.correction()).isNotEqualTo(query);
    }
  }
}
