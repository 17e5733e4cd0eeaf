package dev.waymark.search.ranking;

import dev.waymark.search.index.Index;
import dev.waymark.search.index.Schema;
import dev.waymark.search.text.Language;
import dev.waymark.search.text.Token;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.lucene.index.Term;

/// Guesses which of a site's languages a query is in: naive Bayes, on how many pages of each have
/// each word.
final class Languages {
  private static final int WORDS_ASKED = 8;

  /// The share of a language's pages that is granted to a word that none of them has.
  private static final double UNSEEN = 1e-5;

  private Languages() {}

  /// English stands in for an empty index's.
  static List<Language> likeliestFirst(Index index, List<Token> words) throws IOException {
    if (index.languages().size() < 2) {
      return List.of(index.languages().keySet().stream().findFirst().orElse(Language.ENGLISH));
    }
    var surprises = new LinkedHashMap<Language, Double>();
    for (var language : index.languages().entrySet()) {
      UnaryOperator<String> stemmer = language.getKey().newStemmer();
      double pages = language.getValue();
      double surprise = -Math.log(pages);
      for (Token word : words.subList(0, Math.min(words.size(), WORDS_ASKED))) {
        surprise -=
            Math.log(
                UNSEEN
                    + index.reader().docFreq(new Term(Schema.WEIGHTED, stemmer.apply(word.word())))
                        / pages);
      }
      surprises.put(language.getKey(), surprise);
    }
    return surprises.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }
}
