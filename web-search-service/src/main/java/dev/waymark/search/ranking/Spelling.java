package dev.waymark.search.ranking;

import dev.waymark.search.index.Schema;
import dev.waymark.search.text.Token;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.spell.DirectSpellChecker;
import org.apache.lucene.search.spell.SuggestWord;
import org.jspecify.annotations.Nullable;

/// "Did you mean": replaces each word that no page has by a similar one that pages do.
final class Spelling {
  private static final int MAX_CORRECTIONS = 4;
  private static final int MIN_LENGTH = 3;

  /// A shorter word is at two edits from too many others.
  private static final int MIN_LENGTH_FOR_TWO_EDITS = 6;

  private Spelling() {}

  /// Null if there is nothing to correct.
  static @Nullable String correct(
      String typed, Question question, List<Word> words, IndexSearcher searcher)
      throws IOException {
    var corrections = new HashMap<String, String>();
    for (Word unknown :
        words.stream()
            .filter(word -> word.pages() == 0 && word.text().chars().noneMatch(Character::isDigit))
            .limit(MAX_CORRECTIONS)
            .toList()) {
      var checker = new DirectSpellChecker();
      checker.setMinQueryLength(MIN_LENGTH);
      checker.setMaxEdits(unknown.text().length() < MIN_LENGTH_FOR_TWO_EDITS ? 1 : 2);
      checker.setMinPrefix(0);
      // Of equally similar words, the most common comes first, but only among those that are
      // inspected.
      for (SuggestWord similar :
          checker.suggestSimilar(
              new Term(Schema.SPELLINGS, unknown.text()), 5, searcher.getIndexReader())) {
        // The lexicon keeps the words of deleted pages until their segment is merged.
        if (searcher.search(new TermQuery(new Term(Schema.SPELLINGS, similar.string)), 1)
                .scoreDocs
                .length
            > 0) {
          corrections.put(unknown.text(), similar.string);
          break;
        }
      }
    }
    if (corrections.isEmpty()) {
      return null;
    }
    var corrected = new StringBuilder(typed);
    for (Token word : question.words().reversed()) {
      if (corrections.containsKey(word.word())) {
        corrected.replace(word.start(), word.end(), corrections.get(word.word()));
      }
    }
    return corrected.toString();
  }
}
