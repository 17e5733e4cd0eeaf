package dev.waymark.benchmarks.search;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.tartarus.snowball.ext.EnglishStemmer;

/// Checks what must hold of search results, however they are ranked. Each is a page of the corpus,
/// under its own title. There are ten, or else the query's origin is among them. Nearly all have
/// one of the query's words: not all, since tokenizers differ.
///
/// Every page whose text has a word just as it was typed must have a highlight. One that is found
/// by its title alone has nothing to highlight.
final class AnswerCheck {
  private static final int TOP = 10;
  private static final double LEAST_SHARE = 0.9;

  private AnswerCheck() {}

  static void run(Engine engine, Corpus corpus, List<Corpus.Query> queries)
      throws IOException, InterruptedException {
    int results = 0;
    int matching = 0;
    int withWordInText = 0;
    try (Analyzer english = new EnglishAnalyzer()) {
      for (Corpus.Query query : queries) {
        List<Engine.Hit> hits = engine.search(query.text());
        List<Integer> found = hits.stream().map(hit -> Page.numberIn(hit.url())).toList();
        if (new HashSet<>(found).size() != TOP && !found.contains(query.origin())) {
          throw new IllegalStateException("For %s it gives only %s".formatted(query, hits));
        }
        Set<String> wanted = stems(english, query.text());
        List<String> telling = tellingWords(query.text());
        for (Engine.Hit hit : hits) {
          Page page = corpus.page(Page.numberIn(hit.url()));
          if (!hit.title().equals(page.title())) {
            throw new IllegalStateException("%s has the title %s".formatted(hit, page.title()));
          }
          results++;
          if (!Collections.disjoint(wanted, stems(english, page.title() + " " + page.text()))) {
            matching++;
          }
          if (engine.highlights()
              && !Collections.disjoint(telling, List.of(page.text().split(" ")))) {
            withWordInText++;
            if (Collections.disjoint(wanted, stems(english, String.join(" ", hit.marked())))) {
              throw new IllegalStateException(
                  "For %s, %s highlights no word of it".formatted(query, hit));
            }
          }
        }
      }
    }
    String finding =
        "Of %,d results for %,d queries, %,d have a word of the query"
            .formatted(results, queries.size(), matching);
    if (matching < LEAST_SHARE * results) {
      throw new IllegalStateException(finding);
    }
    IO.println("  " + finding);
    if (engine.highlights()) {
      IO.println("  All %,d that have one in their text highlight one".formatted(withWordInText));
    }
  }

  /// Waymark has more stop words than OpenSearch, and drops them unless there are no others.
  private static List<String> tellingWords(String query) throws IOException {
    try (InputStream list = SnowballFilter.class.getResourceAsStream("english_stop.txt")) {
      CharArraySet stopWords = WordlistLoader.getSnowballWordSet(requireNonNull(list));
      List<String> words = List.of(query.split(" "));
      List<String> telling = words.stream().filter(word -> !stopWords.contains(word)).toList();
      return telling.isEmpty() ? words : telling;
    }
  }

  /// A name such as `java.util.List` or `pg_class` counts as its parts. Each word gives
  /// OpenSearch's stem and Waymark's, which differ for one such as `mainly`.
  private static Set<String> stems(Analyzer analyzer, String text) throws IOException {
    Set<String> stems = new HashSet<>();
    try (TokenStream tokens = analyzer.tokenStream("", text.replace('.', ' ').replace('_', ' '))) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      OffsetAttribute place = tokens.addAttribute(OffsetAttribute.class);
      var snowball = new EnglishStemmer();
      tokens.reset();
      while (tokens.incrementToken()) {
        stems.add(term.toString());
        snowball.setCurrent(
            text.substring(place.startOffset(), place.endOffset()).toLowerCase(Locale.ROOT));
        snowball.stem();
        stems.add(snowball.getCurrent());
      }
      tokens.end();
    }
    return stems;
  }
}
