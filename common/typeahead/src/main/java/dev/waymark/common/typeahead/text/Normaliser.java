package dev.waymark.common.typeahead.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.Normalizer2;
import java.util.Locale;

/// The two forms of a query: the text that is stored and shown, and the key that is matched.
///
/// The rules are part of the stored format, since the key decides a query's bucket and its place in
/// the trie. ASCII text skips ICU, which would leave it as it is.
public final class Normaliser {
  private static final Normalizer2 NFKC = Normalizer2.getNFKCInstance();
  private static final Normalizer2 NFC = Normalizer2.getNFCInstance();
  private static final Normalizer2 NFD = Normalizer2.getNFDInstance();

  private Normaliser() {}

  /// NFKC and lower case. A run of white space and control characters becomes one space, or nothing
  /// at the start. Half a surrogate pair, which UTF-8 cannot hold, becomes U+FFFD.
  public static String display(String typed) {
    // Lowering can undo a normal form (a capital with no composed form may have a small one).
    String lower =
        isAscii(typed)
            ? typed.toLowerCase(Locale.ROOT)
            : NFKC.normalize(UCharacter.toLowerCase(Locale.ROOT, NFKC.normalize(typed)));
    var text = new StringBuilder(lower.length());
    for (int i = 0; i < lower.length(); ) {
      int character = lower.codePointAt(i);
      i += Character.charCount(character);
      if (!isBlank(character)) {
        boolean broken =
            character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE;
        text.appendCodePoint(broken ? 0xFFFD : character);
      } else if (!text.isEmpty() && text.charAt(text.length() - 1) != ' ') {
        text.append(' ');
      }
    }
    return text.toString();
  }

  /// Folds case fully, and drops the marks on Latin and Greek letters. In other scripts a mark
  /// often makes a different letter (`й`, `が`), so it stays.
  public static String key(String display) {
    if (isAscii(display)) {
      return display;
    }
    String decomposed = NFD.normalize(UCharacter.foldCase(NFD.normalize(display), true));
    var key = new StringBuilder(decomposed.length());
    boolean dropsMarks = false;
    for (int i = 0; i < decomposed.length(); ) {
      int character = decomposed.codePointAt(i);
      i += Character.charCount(character);
      if (UCharacter.getType(character) != UCharacter.NON_SPACING_MARK) {
        int script = UScript.getScript(character);
        dropsMarks = script == UScript.LATIN || script == UScript.GREEK;
        key.appendCodePoint(character);
      } else if (!dropsMarks) {
        key.appendCodePoint(character);
      }
    }
    return NFC.normalize(key);
  }

  private static boolean isBlank(int character) {
    return character <= ' '
        || (character >= 0x7F
            && (Character.isISOControl(character) || UCharacter.isUWhiteSpace(character)));
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return false;
      }
    }
    return true;
  }
}
