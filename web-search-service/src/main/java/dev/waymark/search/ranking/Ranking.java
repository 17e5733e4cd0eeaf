package dev.waymark.search.ranking;

import java.util.List;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.search.similarities.Similarity;

/// The ranking model. A page's score is the sum of four parts, raised by a share for its PageRank.
///
/// - **Text:** BM25 over the weighted occurrences of the words.
/// - **Name:** the whole query is the page's title or first heading, or the text of links to it.
/// - **Title:** words of the query are in the title, and the more of the title they are the better.
/// - **Proximity:** neighbours in the query stand close together in the page (Rasolofo and Savoy,
///   2003).
///
/// All four grow with the rarity of the words, so their balance is the same on any site.
final class Ranking extends BM25Similarity {
  private static final float NAME = 0.6f;
  private static final float TITLE = 0.3f;
  private static final float PROXIMITY = 0.6f;
  private static final float PAGE_RANK = 0.2f;

  /// BM25's k3: how slowly the repeats of a word in a query wear off.
  private static final float K3 = 8;

  /// Words further apart than this are not close.
  static final int MAX_DISTANCE = 5;

  /// A name counts half at this frequency.
  private static final float HALF_NAME = 3;

  /// Rarity comes in as a query's boost instead, since a word's stems in all languages share one.
  @Override
  protected float idf(long pagesWithTerm, long pages) {
    return 1;
  }

  static float rarity(int pagesWithWord, int pages) {
    return (float) Math.log1p((pages - pagesWithWord + 0.5) / (pagesWithWord + 0.5));
  }

  static float weight(float rarity, int repeats) {
    return rarity * (K3 + 1) * repeats / (K3 + repeats);
  }

  private static float share(int timesNamed) {
    return timesNamed / (timesNamed + HALF_NAME);
  }

  /// @param saturation BM25's share, from 0 to 1, for a frequency in a page of some length
  static Score score(Plan plan, Evidence page, Similarity.SimScorer saturation) {
    List<Word> words = plan.words();
    float weight = 0;
    float text = 0;
    float title = 0;
    int inTitle = 0;
    for (int word = 0; word < words.size(); word++) {
      float own = words.get(word).weight();
      weight += own;
      text += own * saturation.score(page.frequency(word), page.length());
      if (page.isInTitle(word)) {
        title += own;
        inTitle++;
      }
    }
    float proximity = 0;
    for (int[] pair : plan.neighbours()) {
      proximity +=
          Math.min(words.get(pair[0]).rarity(), words.get(pair[1]).rarity())
              * saturation.score(page.closeness(pair[0], pair[1]), page.length());
    }
    return new Score(
        text,
        NAME * weight * (share(page.timesNamed()) + share(page.timesNamedExactly())) / 2,
        TITLE * title * (1 + (float) inTitle / Math.max(1, page.titleWords())) / 2,
        PROXIMITY * proximity,
        1 + PAGE_RANK * page.pageRank() / (page.pageRank() + 1));
  }
}
