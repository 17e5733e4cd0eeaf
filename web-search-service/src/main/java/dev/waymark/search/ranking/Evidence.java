package dev.waymark.search.ranking;

import dev.waymark.search.index.Index;
import dev.waymark.search.index.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.jspecify.annotations.Nullable;

/// What a segment knows of one page and one query. It moves from page to page, in their order.
final class Evidence {
  /// Of a word's occurrences in a page, only so many are looked at.
  static final int MAX_OCCURRENCES = 256;

  private final Index index;
  private final int base;
  private final List<Postings> weighted = new ArrayList<>();
  private final List<Postings> placed = new ArrayList<>();
  private final Postings named;
  private final Postings namedExactly;
  private final @Nullable NumericDocValues lengths;
  private final NumericDocValues titleLengths;

  private final int[] frequencies;
  private final int[] occurrences;
  private final int[][] positions;
  private int timesNamed;
  private int timesNamedExactly;
  private long length;
  private int titleWords;
  private float pageRank;

  Evidence(Index index, LeafReaderContext leaf, Plan plan) throws IOException {
    this.index = index;
    base = leaf.docBase;
    LeafReader segment = leaf.reader();
    TermsEnum weightedTerms = Postings.field(segment, Schema.WEIGHTED);
    TermsEnum placedTerms = Postings.field(segment, Schema.POSITIONS);
    for (Word word : plan.words()) {
      weighted.add(new Postings(weightedTerms, word.terms().keySet(), PostingsEnum.FREQS));
      placed.add(new Postings(placedTerms, word.terms().keySet(), PostingsEnum.POSITIONS));
    }
    TermsEnum names =
        plan.names().isEmpty() ? TermsEnum.EMPTY : Postings.field(segment, Schema.NAMES);
    named = new Postings(names, plan.names(), PostingsEnum.FREQS);
    namedExactly = new Postings(names, plan.exactNames(), PostingsEnum.FREQS);
    lengths = segment.getNormValues(Schema.WEIGHTED);
    titleLengths = DocValues.getNumeric(segment, Schema.TITLE_WORDS);
    frequencies = new int[weighted.size()];
    occurrences = new int[weighted.size()];
    positions = new int[weighted.size()][weighted.size() == 1 ? 1 : MAX_OCCURRENCES];
  }

  /// @param document within the segment
  void moveTo(int document) throws IOException {
    for (int word = 0; word < frequencies.length; word++) {
      frequencies[word] = weighted.get(word).frequencyIn(document);
      PostingsEnum found = frequencies[word] == 0 ? null : placed.get(word).in(document);
      occurrences[word] = found == null ? 0 : Math.min(found.freq(), positions[word].length);
      for (int occurrence = 0; found != null && occurrence < occurrences[word]; occurrence++) {
        positions[word][occurrence] = found.nextPosition();
      }
    }
    timesNamed = named.frequencyIn(document);
    timesNamedExactly = namedExactly.frequencyIn(document);
    length = lengths != null && lengths.advanceExact(document) ? lengths.longValue() : 1;
    titleWords = titleLengths.advanceExact(document) ? (int) titleLengths.longValue() : 0;
    pageRank = index.standingOf(base + document).pageRank();
  }

  /// Weighted by where the word occurs.
  int frequency(int word) {
    return frequencies[word];
  }

  boolean hasAllWords() {
    for (int frequency : frequencies) {
      if (frequency == 0) {
        return false;
      }
    }
    return true;
  }

  boolean isInTitle(int word) {
    return occurrences[word] > 0 && positions[word][0] < Schema.BODY_START;
  }

  /// The sum of 1/d² over the occurrences of `first`, where d is the distance to the nearest of
  /// `second`, and one more if that comes before.
  float closeness(int first, int second) {
    float closeness = 0;
    int next = 0;
    for (int occurrence = 0; occurrence < occurrences[first]; occurrence++) {
      int position = positions[first][occurrence];
      while (next < occurrences[second] && positions[second][next] <= position) {
        next++;
      }
      int distance =
          Math.min(
              next < occurrences[second] ? positions[second][next] - position : Integer.MAX_VALUE,
              next > 0 ? position - positions[second][next - 1] + 1 : Integer.MAX_VALUE);
      closeness += distance <= Ranking.MAX_DISTANCE ? 1f / (distance * distance) : 0;
    }
    return closeness;
  }

  int timesNamed() {
    return timesNamed;
  }

  int timesNamedExactly() {
    return timesNamedExactly;
  }

  /// In Lucene's encoding.
  long length() {
    return length;
  }

  int titleWords() {
    return titleWords;
  }

  float pageRank() {
    return pageRank;
  }
}
