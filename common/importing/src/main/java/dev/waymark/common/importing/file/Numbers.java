package dev.waymark.common.importing.file;

/// Parses numbers as people and spreadsheets write them: `1,234.5`, `1 234,5`, `3.7e-05`.
final class Numbers {
  /// A double holds every whole number of this many digits.
  private static final int EXACT_DIGITS = 15;

  private static final String GROUPING_SPACES = " \u00a0\u2009\u202f'’";

  private Numbers() {}

  /// The common case, which needs no decimal mark. Returns -1 for anything but a few plain digits.
  static long parseDigits(String text) {
    if (text.length() > EXACT_DIGITS) {
      return -1;
    }
    long value = 0;
    for (int at = 0; at < text.length(); at++) {
      int digit = text.charAt(at) - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      value = value * 10 + digit;
    }
    return value;
  }

  /// Returns the finite number that `text`, which is not empty, spells with this mark, or NaN.
  static double parse(String text, DecimalMark mark) {
    var plain = new StringBuilder(text.length());
    int start = copySign(text, 0, plain);
    int at = copyDigits(text, start, plain);
    int digits = at - start;
    boolean grouped = at < text.length() && groups(text.charAt(at), mark);
    if (grouped) {
      if (digits == 0 || digits > 3 || Character.digit(text.charAt(start), 10) == 0) {
        return Double.NaN;
      }
      at = copyGroups(text, at, plain);
      if (at < 0) {
        return Double.NaN;
      }
    }
    if (at < text.length() && text.charAt(at) == (mark == DecimalMark.POINT ? '.' : ',')) {
      start = at + 1;
      at = copyDigits(text, start, plain.append('.'));
      digits += at - start;
    }
    if (!grouped && at < text.length() && Character.toLowerCase(text.charAt(at)) == 'e') {
      start = copySign(text, at + 1, plain.append('e'));
      at = copyDigits(text, start, plain);
      if (at == start) {
        return Double.NaN;
      }
    }
    if (digits == 0 || at < text.length()) {
      return Double.NaN;
    }
    double value = Double.parseDouble(plain.toString());
    return Double.isFinite(value) ? value : Double.NaN;
  }

  private static boolean groups(char character, DecimalMark mark) {
    return character == (mark == DecimalMark.POINT ? ',' : '.')
        || GROUPING_SPACES.indexOf(character) >= 0;
  }

  /// Groups have three digits, but for India's pairs in `12,34,567`. Returns -1 if they do not.
  private static int copyGroups(String text, int start, StringBuilder plain) {
    char separator = text.charAt(start);
    int at = start;
    int size = 0;
    while (at < text.length() && text.charAt(at) == separator) {
      int end = copyDigits(text, at + 1, plain);
      size = end - at - 1;
      if (size != 3 && (size != 2 || separator != ',')) {
        return -1;
      }
      at = end;
    }
    return size == 3 ? at : -1;
  }

  private static int copySign(String text, int at, StringBuilder plain) {
    if (at == text.length() || "+-−".indexOf(text.charAt(at)) < 0) {
      return at;
    }
    plain.append(text.charAt(at) == '+' ? '+' : '-');
    return at + 1;
  }

  private static int copyDigits(String text, int start, StringBuilder plain) {
    int at = start;
    while (at < text.length() && Character.isDigit(text.charAt(at))) {
      plain.append(Character.digit(text.charAt(at++), 10));
    }
    return at;
  }
}
