package dev.waymark.search.ranking;

import static java.util.Objects.requireNonNull;

import dev.waymark.search.index.Bodies;
import dev.waymark.search.index.Schema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.jspecify.annotations.Nullable;

/// Turns a segment's pages into [Result]s, in their order.
final class Presenter {
  private final List<Word> words;
  private final List<Postings> postings = new ArrayList<>();
  private final BinaryDocValues urls;
  private final BinaryDocValues titles;
  private final BinaryDocValues attributes;
  private final Bodies bodies;

  Presenter(LeafReader segment, List<Word> words) throws IOException {
    this.words = words;
    TermsEnum terms = Postings.field(segment, Schema.POSITIONS);
    for (Word word : words) {
      postings.add(new Postings(terms, word.terms().keySet(), PostingsEnum.OFFSETS));
    }
    urls = DocValues.getBinary(segment, Schema.URL);
    titles = DocValues.getBinary(segment, Schema.TITLE);
    attributes = DocValues.getBinary(segment, Schema.ATTRIBUTES);
    bodies = new Bodies(segment);
  }

  /// @param document within the segment
  Result present(int document) throws IOException {
    Snippet snippet =
        Snippet.of(matchesIn(document), words, (from, to) -> bodies.read(document, from, to));
    return new Result(
        requireNonNull(text(urls, document)),
        requireNonNull(text(titles, document)),
        snippet.text(),
        snippet.highlights(),
        text(attributes, document),
        null);
  }

  private List<Snippet.Match> matchesIn(int document) throws IOException {
    var matches = new ArrayList<Snippet.Match>();
    // A single word is shown where it first occurs, and few more fit into that snippet.
    int limit = words.size() == 1 ? Evidence.MAX_OCCURRENCES / 8 : Evidence.MAX_OCCURRENCES;
    for (int word = 0; word < words.size(); word++) {
      PostingsEnum found = postings.get(word).in(document);
      for (int left = found == null ? 0 : Math.min(found.freq(), limit);
          found != null && left > 0;
          left--) {
        int position = found.nextPosition();
        if (position >= Schema.BODY_START) {
          matches.add(new Snippet.Match(word, position, found.startOffset(), found.endOffset()));
        }
      }
    }
    matches.sort(Comparator.comparingInt(Snippet.Match::start));
    return matches;
  }

  private static @Nullable String text(BinaryDocValues values, int document) throws IOException {
    return values.advanceExact(document) ? values.binaryValue().utf8ToString() : null;
  }
}
