package dev.waymark.search.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import dev.waymark.common.typeahead.text.Normaliser;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/// Cuts text into words, in the same way for every language.
///
/// A word is a run of letters and digits, so `List` and `pg_dump` are found by their parts; `c++`
/// and `c#` keep their signs. Scripts that do without spaces have no such runs. A page is indexed
/// there by each character and each pair of neighbours, and a query asks for its pairs.
public final class Tokens {
  /// Of a longer word, only so many characters count.
  private static final int MAX_LENGTH = 64;

  private static final int FIRST_UNSPACED = 0xE00;
  private static final Set<Character.UnicodeScript> UNSPACED =
      EnumSet.of(
          Character.UnicodeScript.HAN,
          Character.UnicodeScript.HIRAGANA,
          Character.UnicodeScript.KATAKANA,
          Character.UnicodeScript.HANGUL,
          Character.UnicodeScript.THAI,
          Character.UnicodeScript.LAO,
          Character.UnicodeScript.KHMER,
          Character.UnicodeScript.MYANMAR);

  private final String text;
  private final boolean everyCharacter;
  private final List<Token> tokens = new ArrayList<>();
  private int position;

  private Tokens(String text, boolean everyCharacter) {
    this.text = text;
    this.everyCharacter = everyCharacter;
  }

  /// All that a page's text can be found by, in order.
  public static List<Token> ofPage(String text) {
    return new Tokens(text, /* everyCharacter= */ true).scan();
  }

  /// What someone who types this text asks for, in order.
  public static List<Token> ofQuery(String text) {
    return new Tokens(text, /* everyCharacter= */ false).scan();
  }

  private List<Token> scan() {
    for (int at = 0; at < text.length(); ) {
      if (isSpacedAt(at)) {
        at = word(at);
      } else if (isUnspacedAt(at)) {
        at = unspacedRun(at);
      } else {
        at += Character.charCount(text.codePointAt(at));
      }
    }
    return tokens;
  }

  private int word(int start) {
    int end = after(start);
    while (isSpacedAt(end)) {
      end = after(end);
    }
    int signs = text.startsWith("++", end) ? 2 : text.startsWith("#", end) ? 1 : 0;
    if (signs > 0
        && end - start == 1
        && Character.isLetter(text.charAt(start))
        && !isSpacedAt(end + signs)) {
      end += signs;
    }
    add(start, end);
    position++;
    return end;
  }

  private int unspacedRun(int start) {
    int at = start;
    for (; isUnspacedAt(at); at = after(at), position++) {
      int next = after(at);
      boolean hasNext = isUnspacedAt(next);
      if (everyCharacter || (at == start && !hasNext)) {
        add(at, next);
      }
      if (hasNext) {
        add(at, after(next));
      }
    }
    return at;
  }

  private void add(int start, int end) {
    String accented = Normaliser.display(text.substring(start, Math.min(end, start + MAX_LENGTH)));
    if (!accented.isEmpty()) {
      tokens.add(new Token(Normaliser.key(accented), accented, position, start, end));
    }
  }

  /// Where the character at an index ends, with its marks.
  private int after(int index) {
    int end = index;
    do {
      end += Character.charCount(text.codePointAt(end));
    } while (end < text.length() && isMark(text.codePointAt(end)));
    return end;
  }

  private static boolean isMark(int character) {
    return character > 0xFF
        && (Character.getType(character) == Character.NON_SPACING_MARK
            || Character.getType(character) == Character.COMBINING_SPACING_MARK)
        && !UCharacter.hasBinaryProperty(character, UProperty.VARIATION_SELECTOR);
  }

  private boolean isSpacedAt(int index) {
    return index < text.length()
        && Character.isLetterOrDigit(text.codePointAt(index))
        && !isUnspacedAt(index);
  }

  private boolean isUnspacedAt(int index) {
    if (index >= text.length() || text.charAt(index) < FIRST_UNSPACED) {
      return false;
    }
    int character = text.codePointAt(index);
    // The mark that lengthens a kana belongs to no one script.
    return character == 'ー'
        || (Character.isLetter(character)
            && UNSPACED.contains(Character.UnicodeScript.of(character)));
  }
}
