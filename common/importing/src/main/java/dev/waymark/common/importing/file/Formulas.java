package dev.waymark.common.importing.file;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Keeps a spreadsheet from running text as a formula, in a way that an import undoes exactly.
///
/// Text that a spreadsheet would evaluate gets an apostrophe in front. So does text that merely
/// looks guarded already, which is what makes the guard reversible.
///
/// Where the separator of lists is a semicolon, a spreadsheet sees no quotes after a comma. It
/// begins a cell after each semicolon and line break in the text, so those are guarded too.
final class Formulas {
  private static final String CELL_START = "(^|[;\r\n])";
  private static final String FORMULA = "(?=['\"\\x00- &&[^\r\n]]*+[-=+@＝＋－＠])";
  private static final Pattern UNGUARDED = Pattern.compile(CELL_START + FORMULA);
  private static final Pattern GUARDED = Pattern.compile(CELL_START + "'" + FORMULA);

  private Formulas() {}

  static String guard(String text) {
    Matcher formula = UNGUARDED.matcher(text);
    // Searching a long text takes far more time than looking at its start.
    boolean isOneCell = text.indexOf(';') < 0 && text.indexOf('\r') < 0 && text.indexOf('\n') < 0;
    return isOneCell && !formula.lookingAt() ? text : formula.replaceAll("$1'");
  }

  /// For text from a file that no spreadsheet wrote, whose apostrophes must outlast [#unguard].
  static String preserve(String text) {
    return text.indexOf('\'') < 0 ? text : GUARDED.matcher(text).replaceAll("$1''");
  }

  static String unguard(String text) {
    return text.indexOf('\'') < 0 ? text : GUARDED.matcher(text).replaceAll("$1");
  }
}
