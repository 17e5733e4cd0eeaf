package dev.waymark.benchmarks.search;

import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/// Checks what must hold of search results, however they are ranked. Each is a page of the corpus,
/// under its own title. There are ten, or else the query's origin is among them. Nearly all have
/// one of the query's words, and have it highlighted: not all, since stemmers differ.
final class AnswerCheck {
  private static final int TOP = 10;
  private static final double LEAST_SHARE = 0.9;

  private AnswerCheck() {}

  static void run(Engine engine, Corpus corpus, List<Corpus.Query> queries)
      throws IOException, InterruptedException {
    int results = 0;
    int matching = 0;
    int highlighted = 0;
    try (Analyzer english = new EnglishAnalyzer()) {
      for (Corpus.Query query : queries) {
        List<Engine.Hit> hits = engine.search(query.text());
        List<Integer> found = hits.stream().map(hit -> Page.numberIn(hit.url())).toList();
        if (new HashSet<>(found).size() != TOP && !found.contains(query.origin())) {
          throw new IllegalStateException("For %s it gives only %s".formatted(query, hits));
        }
        Set<String> wanted = stems(english, query.text());
        for (Engine.Hit hit : hits) {
          Page page = corpus.page(Page.numberIn(hit.url()));
          if (!hit.title().equals(page.title())) {
            throw new IllegalStateException("%s has the title %s".formatted(hit, page.title()));
          }
          results++;
          if (!Collections.disjoint(wanted, stems(english, page.title() + " " + page.text()))) {
            matching++;
          }
          if (!Collections.disjoint(wanted, stems(english, String.join(" ", hit.marked())))) {
            highlighted++;
          }
        }
      }
    }
    String finding =
        "Of %,d results for %,d queries, %,d have a word of the query, and %,d highlight one"
            .formatted(results, queries.size(), matching, highlighted);
    if (matching < LEAST_SHARE * results
        || (engine.highlights() && highlighted < LEAST_SHARE * results)) {
      throw new IllegalStateException(finding);
    }
    IO.println("  " + finding);
  }

  /// A name such as `java.util.List` or `pg_class` counts as its parts.
  private static Set<String> stems(Analyzer analyzer, String text) throws IOException {
    Set<String> stems = new HashSet<>();
    try (TokenStream tokens = analyzer.tokenStream("", text.replace('.', ' ').replace('_', ' '))) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      tokens.reset();
      while (tokens.incrementToken()) {
        stems.add(term.toString());
      }
      tokens.end();
    }
    return stems;
  }
}
