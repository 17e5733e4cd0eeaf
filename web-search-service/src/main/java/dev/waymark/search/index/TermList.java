package dev.waymark.search.index;

import java.util.Iterator;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.TermFrequencyAttribute;

/// Terms that have been worked out already, as the stream that Lucene takes them from.
final class TermList extends TokenStream {
  /// @param gap how many positions after the one before it stands
  record Entry(String term, int frequency, int gap) {
    static Entry of(String term, int frequency) {
      return new Entry(term, frequency, 1);
    }
  }

  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final TermFrequencyAttribute frequency = addAttribute(TermFrequencyAttribute.class);
  private final PositionIncrementAttribute gap = addAttribute(PositionIncrementAttribute.class);
  private final Iterator<Entry> entries;

  TermList(Iterator<Entry> entries) {
    this.entries = entries;
  }

  @Override
  public boolean incrementToken() {
    if (!entries.hasNext()) {
      return false;
    }
    Entry entry = entries.next();
    term.setEmpty().append(entry.term());
    frequency.setTermFrequency(entry.frequency());
    gap.setPositionIncrement(entry.gap());
    return true;
  }
}
