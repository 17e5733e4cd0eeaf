package dev.waymark.search.ranking;

import dev.waymark.search.index.Index;
import dev.waymark.search.index.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TermState;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocAndFloatFeatureBuffer;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.similarities.Similarity;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOSupplier;
import org.apache.lucene.util.LongHeap;

/// Scores every page that has a word of the query, and keeps the best.
///
/// Lucene's ways of skipping take longer to set up than it takes to read a few thousand postings.
/// This reads them all, one word after another for a window of pages at a time, so that the sums
/// stay in the processor's cache. It finds the same pages as [Plan#allWords] and then
/// [Plan#anyWord] do.
final class Scan {
  private static final int MAX_POSTINGS = 8_000;
  private static final int WINDOW = 1024;

  /// A page in the heap is this bit, the bits of its score, and its number counted down.
  private static final long HAS_ALL_WORDS = 1L << 62;

  private static final int NUMBER_BITS = 31;

  private record Cursor(PostingsEnum postings, float weight) {}

  private final Index index;
  private final Plan plan;
  private final Similarity.SimScorer saturation;
  private final LongHeap best;
  private final DocAndFloatFeatureBuffer batch = new DocAndFloatFeatureBuffer();
  private int matches;

  /// By place in the window.
  private final float[] scores = new float[WINDOW];

  private final short[] wordCounts = new short[WINDOW];

  /// The places that have a word, with room to write one past the last.
  private final short[] touched = new short[WINDOW + 1];

  private int touchedCount;

  static boolean suits(Plan plan) {
    long postings = 0;
    for (Word word : plan.words()) {
      postings += word.pages();
    }
    return !plan.hasFilters() && postings > 0 && postings <= MAX_POSTINGS;
  }

  Scan(Index index, Plan plan, Similarity.SimScorer saturation, int wanted) throws IOException {
    this.index = index;
    this.plan = plan;
    this.saturation = saturation;
    best = new LongHeap(wanted);
    for (LeafReaderContext leaf : index.reader().leaves()) {
      scan(leaf);
    }
  }

  int matches() {
    return matches;
  }

  /// In order. Those with only some words are left out if enough have all. It can be asked once.
  List<Integer> best(int enough) {
    var pages = new long[best.size()];
    int withAllWords = 0;
    for (int at = pages.length - 1; at >= 0; at--) {
      pages[at] = best.pop();
      withAllWords += pages[at] >= HAS_ALL_WORDS ? 1 : 0;
    }
    int kept = withAllWords >= enough ? withAllWords : pages.length;
    var documents = new ArrayList<Integer>(kept);
    for (int at = 0; at < kept; at++) {
      documents.add((int) ~pages[at] & Integer.MAX_VALUE);
    }
    return documents;
  }

  private void scan(LeafReaderContext leaf) throws IOException {
    List<Cursor> words = wordsIn(leaf);
    List<Cursor> names = namesIn(leaf);
    for (int first = firstOf(words);
        first != DocIdSetIterator.NO_MORE_DOCS;
        first = firstOf(words)) {
      for (Cursor word : words) {
        addWord(word, leaf.docBase, first);
      }
      for (Cursor name : names) {
        addName(name, first);
      }
      collect(leaf, first);
    }
  }

  private List<Cursor> wordsIn(LeafReaderContext leaf) throws IOException {
    var cursors = new ArrayList<Cursor>();
    TermsEnum terms = Terms.getTerms(leaf.reader(), Schema.WEIGHTED).iterator();
    for (Word word : plan.words()) {
      for (var term : word.terms().entrySet()) {
        IOSupplier<TermState> found = term.getValue().get(leaf);
        if (found != null) {
          terms.seekExact(term.getKey(), found.get());
          cursors.add(new Cursor(terms.postings(null, PostingsEnum.FREQS), word.weight()));
          cursors.getLast().postings.nextDoc();
        }
      }
    }
    return cursors;
  }

  private List<Cursor> namesIn(LeafReaderContext leaf) throws IOException {
    var cursors = new ArrayList<Cursor>();
    for (BytesRef name : plan.nameTerms()) {
      PostingsEnum postings =
          leaf.reader().postings(new Term(Schema.NAMES, name), PostingsEnum.NONE);
      if (postings != null) {
        postings.nextDoc();
        cursors.add(new Cursor(postings, plan.nameWeight()));
      }
    }
    return cursors;
  }

  private static int firstOf(List<Cursor> cursors) {
    int first = DocIdSetIterator.NO_MORE_DOCS;
    for (Cursor cursor : cursors) {
      first = Math.min(first, cursor.postings.docID());
    }
    return first;
  }

  private void addWord(Cursor word, int base, int first) throws IOException {
    int count = touchedCount;
    while (word.postings.docID() - first < WINDOW) {
      word.postings.nextPostings(first + WINDOW, batch);
      int[] documents = batch.docs;
      float[] frequencies = batch.features;
      for (int at = 0, size = batch.size; at < size; at++) {
        int place = documents[at] - first;
        scores[place] +=
            word.weight * saturation.score(frequencies[at], index.lengthOf(base + documents[at]));
        touched[count] = (short) place;
        count += (wordCounts[place]++ - 1) >>> 31; // One if it is the first, without a branch.
      }
    }
    touchedCount = count;
  }

  private void addName(Cursor name, int first) throws IOException {
    for (int document = name.postings.docID();
        document - first < WINDOW;
        document = name.postings.nextDoc()) {
      if (document >= first && wordCounts[document - first] > 0) {
        scores[document - first] += name.weight;
      }
    }
  }

  private void collect(LeafReaderContext leaf, int first) {
    Bits live = leaf.reader().getLiveDocs();
    int words = plan.words().size();
    for (int at = 0; at < touchedCount; at++) {
      int place = touched[at];
      if (live == null || live.get(first + place)) {
        matches++;
        best.insertWithOverflow(
            (wordCounts[place] == words ? HAS_ALL_WORDS : 0)
                | ((long) Float.floatToRawIntBits(scores[place]) << NUMBER_BITS)
                | (Integer.MAX_VALUE - (leaf.docBase + first + place)));
      }
      scores[place] = 0;
      wordCounts[place] = 0;
    }
    touchedCount = 0;
  }
}
