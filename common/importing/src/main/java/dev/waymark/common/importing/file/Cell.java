package dev.waymark.common.importing.file;

/// A piece of a file, kept so that a message can point at it.
record Cell(long line, String text) {
  private static final int QUOTED_CHARACTERS = 60;

  /// Quotes a file's text in a message, cut short and without control characters.
  static String quote(String text) {
    var quoted = new StringBuilder("\"");
    text.codePoints()
        .limit(QUOTED_CHARACTERS)
        .map(point -> isPrintable(point) ? point : '?')
        .forEach(quoted::appendCodePoint);
    boolean cut = text.codePointCount(0, text.length()) > QUOTED_CHARACTERS;
    return quoted.append(cut ? "…\"" : "\"").toString();
  }

  private static boolean isPrintable(int point) {
    return !Character.isISOControl(point) && Character.getType(point) != Character.SURROGATE;
  }

  @Override
  public String toString() {
    return quote(text) + " on line " + line;
  }
}
