package dev.waymark.common.importing.file;

/// Keeps a spreadsheet from running text as a formula, in a way that an import undoes exactly.
///
/// Text that a spreadsheet would evaluate gets an apostrophe in front. So does text that merely
/// looks guarded already, which is what makes the guard reversible.
final class Formulas {
  private static final String FORMULA_STARTS = "=+-@＝＋－＠";

  private Formulas() {}

  static String guard(String text) {
    return needsGuard(text) ? "'" + text : text;
  }

  /// For text from a file that no spreadsheet wrote, whose apostrophe must outlast [#unguard].
  static String preserve(String text) {
    return text.startsWith("'") ? guard(text) : text;
  }

  static String unguard(String text) {
    return text.startsWith("'") && needsGuard(text) ? text.substring(1) : text;
  }

  private static boolean needsGuard(String text) {
    for (int at = 0; at < text.length(); at++) {
      char character = text.charAt(at);
      if (character != '\'' && character > ' ') {
        return FORMULA_STARTS.indexOf(character) >= 0;
      }
    }
    return false;
  }
}
