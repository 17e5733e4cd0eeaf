package dev.waymark.search.index;

import static java.util.stream.Collectors.joining;

import dev.waymark.search.text.Token;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.lucene.index.Term;

/// The fields of the index, which are part of the stored format.
///
/// A term is a language's code and a stem, so that a page matches only stems of its own language
/// while all pages share one set of statistics.
public final class Schema {
  /// Every term of a page, with a frequency in which the title, headings, URL and anchors weigh
  /// more than the body (BM25F, as in Robertson, Zaragoza and Taylor, 2004). Pages are found by
  /// this alone.
  public static final String WEIGHTED = "weighted";

  /// The title and then the body, with positions, for phrases.
  public static final String POSITIONS = "positions";

  /// Each whole text that names the page, as one term of stems and one of the words themselves: its
  /// title, first heading and anchors.
  public static final String NAMES = "names";

  /// The words as they are written, for correcting others.
  public static final String SPELLINGS = "spellings";

  /// The host, each domain above it, and the URL from its host on.
  public static final String PLACES = "places";

  public static final String LANGUAGE = "language";

  /// The title's positions are below this, and far enough that no phrase runs on into the body.
  public static final int BODY_START = 400;

  /// The one stored field, which holds the [PageRecord].
  static final String RECORD = "record";

  static final String ID = "id";
  static final String SIGNATURE = "signature";

  private Schema() {}

  /// The term in [#NAMES] for a whole text.
  public static String nameOf(List<Token> words, UnaryOperator<String> stemmer) {
    return words.stream().map(Token::word).map(stemmer).collect(joining(" "));
  }

  /// The term in [#NAMES] by which `Objects` is not `Object`.
  public static String exactNameOf(List<Token> words) {
    return nameOf(words, word -> "=" + word);
  }

  static Term idTerm(long id) {
    return new Term(ID, Long.toHexString(id));
  }

  /// Beside each commit lies a file with every document's PageRank and number of inlinks. Any new
  /// link changes all ranks, and this way no segment.
  static String ranksFile(long generation) {
    return "ranks-" + generation;
  }
}
