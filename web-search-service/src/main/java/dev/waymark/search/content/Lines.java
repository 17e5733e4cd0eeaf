package dev.waymark.search.content;

import dev.waymark.search.html.Element;
import dev.waymark.search.html.Node;
import dev.waymark.search.html.Text;
import java.nio.CharBuffer;
import org.apache.lucene.util.ArrayUtil;

/// Gathers text into lines, with each run of white space or control characters as one space or line
/// break.
final class Lines {
  /// Room for a gap and a character of two units.
  private static final int SLACK = 3;

  /// A soft hyphen, a space of no width, and a byte-order mark.
  private static final String INVISIBLE = "\u00ad\u200b\ufeff";

  private final int maxLength;
  private char[] text = new char[64];
  private int length;
  private char gap;

  Lines(int maxLength) {
    this.maxLength = maxLength;
  }

  static String one(String raw, int maxLength) {
    var line = new Lines(maxLength);
    line.add(CharBuffer.wrap(raw.toCharArray()), /* keepsBreaks= */ false);
    return line.toString();
  }

  /// All the text in an element.
  static String one(Element element, int maxLength) {
    var line = new Lines(maxLength);
    line.addAllIn(element);
    return line.toString();
  }

  static String of(String raw) {
    var lines = new Lines(Content.MAX_TEXT_LENGTH);
    lines.add(CharBuffer.wrap(raw.toCharArray()), /* keepsBreaks= */ true);
    return lines.toString();
  }

  private void addAllIn(Element parent) {
    for (Node child = parent.firstChild();
        child != null && length < maxLength;
        child = child.next()) {
      switch (child) {
        case Text part -> add(part.characters(), /* keepsBreaks= */ false);
        case Element element when element.isBlock() || element.is("br") -> {
          endWord();
          addAllIn(element);
          endWord();
        }
        case Element element -> addAllIn(element);
      }
    }
  }

  /// @param raw one that has an array
  void add(CharBuffer raw, boolean keepsBreaks) {
    char[] units = raw.array();
    int end = raw.limit();
    text = ArrayUtil.grow(text, Math.min(maxLength, length + raw.remaining()) + SLACK);
    for (int at = raw.position(); at < end && length < maxLength; at++) {
      char unit = units[at];
      if (unit > ' ' && unit < 0x7F) {
        append(unit);
      } else if (unit == '\n' && keepsBreaks) {
        endLine();
      } else if (unit <= ' ' || Character.isISOControl(unit) || Character.isSpaceChar(unit)) {
        endWord();
      } else if (at + 1 < end && Character.isSurrogatePair(unit, units[at + 1])) {
        append(unit);
        append(units[++at]);
      } else if (INVISIBLE.indexOf(unit) < 0) {
        append(Character.isSurrogate(unit) ? '\ufffd' : unit);
      }
    }
  }

  private void append(char unit) {
    if (gap != 0) {
      if (length > 0) {
        text[length++] = gap;
      }
      gap = 0;
    }
    text[length++] = unit;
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
    return new String(text, 0, length);
  }
}
