package dev.waymark.search.content;

/// Gathers text into lines, with each run of white space or control characters as one space or line
/// break.
final class Lines {
  private final StringBuilder text = new StringBuilder();
  private final int maxLength;
  private char gap;

  Lines(int maxLength) {
    this.maxLength = maxLength;
  }

  static String one(String raw, int maxLength) {
    return new Lines(maxLength).add(raw, /* keepsBreaks= */ false).toString();
  }

  static String of(String raw) {
    return new Lines(Content.MAX_TEXT_LENGTH).add(raw, /* keepsBreaks= */ true).toString();
  }

  Lines add(String raw, boolean keepsBreaks) {
    for (int at = 0; at < raw.length() && text.length() < maxLength; ) {
      int character = raw.codePointAt(at);
      at += Character.charCount(character);
      if (character > ' ' && character < 0x7F) {
        append(character);
      } else if (character == '\n' && keepsBreaks) {
        endLine();
      } else if (Character.isISOControl(character) || Character.isSpaceChar(character)) {
        endWord();
      } else if (character != '\u00ad'
          && character != '\ufeff') { // A soft hyphen, and a byte-order mark.
        append(Character.getType(character) == Character.SURROGATE ? '\ufffd' : character);
      }
    }
    return this;
  }

  private void append(int character) {
    if (gap != 0 && !text.isEmpty()) {
      text.append(gap);
    }
    gap = 0;
    text.appendCodePoint(character);
  }

  void endWord() {
    if (gap == 0) {
      gap = ' ';
    }
  }

  void endLine() {
    gap = '\n';
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
