package dev.waymark.search.ranking;

import dev.waymark.search.index.Index;
import dev.waymark.search.index.PageRecord;
import dev.waymark.search.index.Schema;
import dev.waymark.search.text.Language;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/// One query on one index.
///
/// The best pages by BM25 alone are found first: those with all the words, and then, if more are
/// needed, those with some. A [Scan] does that if few pages have the words, and otherwise Lucene,
/// which skips what cannot compete. The first few are then ordered by the whole [Ranking]. Their
/// number is fixed, so every page of results sees the same order.
public final class Search {
  /// Results can be paged through as far as this.
  public static final int MAX_RESULTS = 10_000;

  /// How many pages are ranked in full.
  private static final int DEPTH = 40;

  /// Pages are counted exactly at least up to this.
  private static final int ALWAYS_COUNTED = 1000;

  static {
    // The longest question in all languages at once has more clauses than Lucene's usual 1,024.
    IndexSearcher.setMaxClauseCount(1 << 16);
  }

  /// How many pages match, at least.
  public record Total(int pages, boolean isExact) {}

  private record Ranked(int document, boolean hasAllWords, float score) {
    static int bestFirst(Ranked one, Ranked other) {
      return one.hasAllWords == other.hasAllWords
          ? Float.compare(other.score, one.score)
          : Boolean.compare(other.hasAllWords, one.hasAllWords);
    }
  }

  private final Index index;
  private final String typed;
  private final Question question;
  private final IndexSearcher searcher;
  private final Plan plan;
  private Similarity.@Nullable SimScorer saturation;
  private @Nullable Scan scan;

  /// @param language keeps only its pages
  public Search(Index index, String typed, @Nullable Language language) throws IOException {
    this.index = index;
    this.typed = typed;
    question = Question.parse(typed);
    searcher = new IndexSearcher(index.reader());
    searcher.setSimilarity(new Ranking());
    searcher.setQueryCache(null);
    plan =
        new Plan(
            searcher,
            question,
            language == null
                ? Languages.likeliestFirst(index, question.words())
                : List.of(language));
  }

  public Total total() throws IOException {
    if (plan.isEmpty()) {
      return new Total(0, /* isExact= */ true);
    }
    if (Scan.suits(plan)) {
      return new Total((scan == null ? scan(1) : scan).matches(), /* isExact= */ true);
    }
    int deleted = index.reader().numDeletedDocs();
    int atLeast = plan.words().stream().mapToInt(Word::pages).max().orElse(0) - deleted;
    return !plan.hasFilters() && atLeast > ALWAYS_COUNTED
        ? new Total(atLeast, plan.words().size() == 1 && deleted == 0)
        : new Total(searcher.count(plan.anyWord()), /* isExact= */ true);
  }

  /// Lucene's numbers of the best pages, in order.
  public List<Integer> best(int count) throws IOException {
    if (plan.isEmpty() || count == 0) {
      return List.of();
    }
    int wanted = Math.max(count, DEPTH);
    List<Integer> best = Scan.suits(plan) ? scan(wanted).best(count) : skim(count, wanted);
    rank(best.subList(0, Math.min(DEPTH, best.size())));
    return best.subList(0, Math.min(count, best.size()));
  }

  private Scan scan(int wanted) throws IOException {
    scan = new Scan(index, plan, saturation(), wanted);
    return scan;
  }

  private List<Integer> skim(int needed, int wanted) throws IOException {
    var found = new LinkedHashSet<>(top(plan.allWords(), wanted));
    // Pages with only some words stay behind these, so they matter only if these are too few.
    if (found.size() < needed && (plan.words().size() > 1 || plan.hasFilters())) {
      found.addAll(top(plan.anyWord(), wanted));
    }
    return new ArrayList<>(found);
  }

  private List<Integer> top(Query query, int count) throws IOException {
    return Stream.of(
            searcher.search(query, new TopScoreDocCollectorManager(count, count)).scoreDocs)
        .map(hit -> hit.doc)
        .toList();
  }

  /// Reorders them in place.
  private void rank(List<Integer> documents) throws IOException {
    if (plan.words().isEmpty() || documents.size() < 2) {
      return;
    }
    // Opened in a loop of their own, so that the waits for memory overlap.
    var records = new PageRecord[documents.size()];
    for (int at = 0; at < records.length; at++) {
      records[at] = index.recordOf(documents.get(at));
    }
    var ranked = new Ranked[records.length];
    for (int at = 0; at < records.length; at++) {
      var page = new Evidence(index, documents.get(at), records[at], plan);
      ranked[at] =
          new Ranked(
              documents.get(at),
              page.hasAllWords(),
              Ranking.score(plan, page, saturation()).total());
    }
    Arrays.sort(ranked, Ranked::bestFirst);
    for (int at = 0; at < ranked.length; at++) {
      documents.set(at, ranked[at].document);
    }
  }

  private Similarity.SimScorer saturation() throws IOException {
    if (saturation == null) {
      saturation =
          searcher
              .getSimilarity()
              .scorer(
                  1,
                  searcher.collectionStatistics(Schema.WEIGHTED),
                  new TermStatistics(new BytesRef(), 1, 1));
    }
    return saturation;
  }

  /// The pages with their snippets, in the same order.
  public List<Result> present(List<Integer> documents) throws IOException {
    var results = new ArrayList<Result>(documents.size());
    for (int document : documents) {
      PageRecord page = index.recordOf(document);
      PageRecord.Label label = page.label();
      Snippet snippet = Snippet.of(page, plan.words());
      results.add(
          new Result(
              label.url(),
              label.title(),
              snippet.text(),
              snippet.highlights(),
              label.attributes(),
              null));
    }
    return results;
  }

  public boolean matches(int document) throws IOException {
    return !plan.isEmpty() && searcher.explain(plan.anyWord(), document).isMatch();
  }

  /// Null if every word is known, or nothing is like those that are not.
  public @Nullable String correction() throws IOException {
    return Spelling.correct(typed, question, plan.words(), searcher);
  }

  public Explanation explain(int document) throws IOException {
    var page = new Evidence(index, document, index.recordOf(document), plan);
    boolean matches = matches(document);
    int position = best(MAX_RESULTS).indexOf(document) + 1;
    List<Word> words = plan.words();
    return new Explanation(
        position == 0 ? null : position,
        matches,
        matches && page.hasAllWords(),
        page.pageRank(),
        matches && !words.isEmpty() ? Ranking.score(plan, page, saturation()) : null,
        IntStream.range(0, words.size())
            .mapToObj(word ->
                new Explanation.Use(
                    words.get(word).text(),
                    words.get(word).rarity(),
                    page.frequency(word),
                    page.isInTitle(word)))
            .toList());
  }
}
