package dev.waymark.search.ranking;

import dev.waymark.search.index.Hits;
import dev.waymark.search.index.Index;
import dev.waymark.search.index.PageRecord;
import java.io.IOException;
import org.apache.lucene.util.SmallFloat;
import org.jspecify.annotations.Nullable;

/// What one page's record says of one query.
final class Evidence {
  private final Hits[] hits;
  private final int timesNamed;
  private final int timesNamedExactly;
  private final int length;
  private final int titleWords;
  private final float pageRank;

  /// By word, once they are needed.
  private final int[] @Nullable [] positions;

  Evidence(Index index, int document, PageRecord page, Plan plan) throws IOException {
    hits = new Hits[plan.words().size()];
    for (int word = 0; word < hits.length; word++) {
      hits[word] = page.hitsOf(plan.words().get(word).keys());
    }
    positions = new int[hits.length][];
    timesNamed = page.hitsOf(plan.names()).frequency();
    timesNamedExactly = page.hitsOf(plan.exactNames()).frequency();
    length = page.length();
    titleWords = page.titleWords();
    pageRank = index.standingOf(document).pageRank();
  }

  /// Weighted by where the word occurs.
  int frequency(int word) {
    return hits[word].frequency();
  }

  boolean hasAllWords() {
    for (Hits word : hits) {
      if (word.frequency() == 0) {
        return false;
      }
    }
    return true;
  }

  boolean isInTitle(int word) {
    return hits[word].isInTitle();
  }

  /// The sum of 1/d² over the occurrences of `first`, where d is the distance to the nearest of
  /// `second`, and one more if that comes before.
  float closeness(int first, int second) {
    if (frequency(first) == 0 || frequency(second) == 0) {
      return 0;
    }
    int[] others = positionsOf(second);
    float closeness = 0;
    int next = 0;
    for (int position : positionsOf(first)) {
      while (next < others.length && others[next] <= position) {
        next++;
      }
      int distance =
          Math.min(
              next < others.length ? others[next] - position : Integer.MAX_VALUE,
              next > 0 ? position - others[next - 1] + 1 : Integer.MAX_VALUE);
      closeness += distance <= Ranking.MAX_DISTANCE ? 1f / (distance * distance) : 0;
    }
    return closeness;
  }

  private int[] positionsOf(int word) {
    int[] known = positions[word];
    if (known == null) {
      known = hits[word].positions();
      positions[word] = known;
    }
    return known;
  }

  int timesNamed() {
    return timesNamed;
  }

  int timesNamedExactly() {
    return timesNamedExactly;
  }

  /// In Lucene's encoding.
  long length() {
    return SmallFloat.intToByte4(length);
  }

  int titleWords() {
    return titleWords;
  }

  float pageRank() {
    return pageRank;
  }
}
