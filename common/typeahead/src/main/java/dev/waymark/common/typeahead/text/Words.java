package dev.waymark.common.typeahead.text;

import com.ibm.icu.text.UnicodeSet;
import java.util.ArrayList;
import java.util.List;

/// Splits text into the words that a [Blocklist], or a search by name, compares.
///
/// | Character | Is |
/// |---|---|
/// | A letter, digit or mark | Part of a word |
/// | The same, in a script without spaces | A word by itself, so that a term is found anywhere |
/// | A symbol, or one of `# % & * @` | A word by itself, so that `c++` and `c#` are not `c` |
/// | A space, or other punctuation | A gap between words |
/// | Invisible, like a soft hyphen | Left out |
///
/// A dictionary could find the real words of Chinese or Thai, but its guess changes with the text
/// around them, and a term that it splits differently would get through.
public final class Words {
  private static final UnicodeSet INVISIBLE =
      new UnicodeSet("[:Default_Ignorable_Code_Point:]").freeze();
  private static final UnicodeSet GAPS = new UnicodeSet("[[:Z:][:P:]-[#%\\&*@]]").freeze();
  private static final UnicodeSet JOINING =
      new UnicodeSet("[[:L:][:M:][:N:]-[[:lb=ID:][:lb=CJ:][:lb=NS:][:lb=SA:]]]").freeze();

  private Words() {}

  /// The words of any text, with case and accents folded as in a query's key.
  public static List<String> in(String text) {
    return of(Normaliser.key(Normaliser.display(text)));
  }

  static List<String> of(String key) {
    return completeIn(key + ' ');
  }

  /// The words that every key with this start begins with.
  static List<String> completeIn(String start) {
    var words = new ArrayList<String>();
    var word = new StringBuilder();
    for (int i = 0; i < start.length(); ) {
      int character = start.codePointAt(i);
      i += Character.charCount(character);
      if (INVISIBLE.contains(character)) {
        continue;
      }
      if (JOINING.contains(character)) {
        word.appendCodePoint(character);
        continue;
      }
      if (!word.isEmpty()) {
        words.add(word.toString());
        word.setLength(0);
      }
      if (!GAPS.contains(character)) {
        words.add(Character.toString(character));
      }
    }
    return words;
  }
}
