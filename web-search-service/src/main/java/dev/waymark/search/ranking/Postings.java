package dev.waymark.search.ranking;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/// Where a word occurs in a segment, in whichever language. Pages are asked for in their order.
final class Postings {
  private final List<PostingsEnum> byLanguage = new ArrayList<>();

  /// @param detail one of [PostingsEnum]'s flags
  Postings(TermsEnum field, Collection<BytesRef> terms, int detail) throws IOException {
    for (BytesRef term : terms) {
      if (field.seekExact(term)) {
        byLanguage.add(field.postings(null, detail));
      }
    }
  }

  static TermsEnum field(LeafReader segment, String name) throws IOException {
    return Terms.getTerms(segment, name).iterator();
  }

  /// Null if the page does not have the word.
  @Nullable PostingsEnum in(int document) throws IOException {
    for (PostingsEnum postings : byLanguage) {
      if ((postings.docID() < document ? postings.advance(document) : postings.docID())
          == document) {
        return postings;
      }
    }
    return null;
  }

  int frequencyIn(int document) throws IOException {
    PostingsEnum postings = in(document);
    return postings == null ? 0 : postings.freq();
  }
}
