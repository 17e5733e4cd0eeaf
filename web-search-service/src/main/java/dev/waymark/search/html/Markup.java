package dev.waymark.search.html;

import java.util.Arrays;
import java.util.Locale;

/// Cuts a page into tags and text. No character is looked at more than a few times, whatever the
/// page holds.
final class Markup {
  private static final int[] NO_ATTRIBUTES = {};

  private final char[] page;
  private final Nesting tree;
  private int at;

  /// Those of the tag that is being read, as an [Element] keeps them.
  private int[] attributes = new int[8 * Element.ATTRIBUTE_WIDTH];

  private int attributesEnd;
  private boolean closesItself;

  Markup(char[] page, Nesting tree) {
    this.page = page;
    this.tree = tree;
  }

  /// Whether some lower-case ASCII stands at a place, in any case.
  static boolean holds(char[] page, int at, String text) {
    if (at + text.length() > page.length) {
      return false;
    }
    for (int index = 0; index < text.length(); index++) {
      char character = page[at + index];
      if ((character >= 'A' && character <= 'Z' ? character | ' ' : character)
          != text.charAt(index)) {
        return false;
      }
    }
    return true;
  }

  void read() {
    while (at < page.length) {
      if (page[at] != '<') {
        text();
      } else if (isLetter(at + 1)) {
        startTag();
      } else if (holds(page, at, "</") && isLetter(at + 2)) {
        endTag();
      } else {
        other();
      }
    }
  }

  private void text() {
    int start = at;
    boolean hasReferences = page[start] == '&';
    int end = start + 1;
    for (; end < page.length && page[end] != '<'; end++) {
      hasReferences |= page[end] == '&';
    }
    at = end;
    tree.add(new Text(page, start, end, hasReferences));
  }

  private void other() {
    if (holds(page, at, "<!--")) {
      at += "<!".length(); // Even `<!-->` is a whole comment.
      while (at < page.length && !holds(page, at, "-->") && !holds(page, at, "--!>")) {
        at++;
      }
      skipPast(">");
    } else if (holds(page, at, "<![cdata[") && tree.isInForeignContent()) {
      int start = at + "<![cdata[".length();
      tree.add(new Text(page, start, skipPast("]]>"), /* hasReferences= */ false));
    } else if (holds(page, at, "<!") || holds(page, at, "<?") || holds(page, at, "</")) {
      skipPast(">");
    } else {
      text();
    }
  }

  /// Returns where it begins, or the page's end.
  private int skipPast(String text) {
    int found = at;
    while (found < page.length && !holds(page, found, text)) {
      found++;
    }
    at = found + text.length();
    return found;
  }

  private void startTag() {
    at += "<".length();
    Tag tag = name();
    if (!readAttributes()) {
      return;
    }
    var element =
        new Element(
            tag,
            page,
            attributesEnd == 0 ? NO_ATTRIBUTES : Arrays.copyOf(attributes, attributesEnd));
    // XHTML's `<script/>` would otherwise swallow the page.
    boolean isEmpty =
        tag.is(Tag.VOID)
            || (closesItself
                && (tag.is(Tag.CODE | Tag.PLAIN | Tag.FOREIGN) || tree.isInForeignContent()));
    tree.open(element, isEmpty);
    if (!isEmpty && tag.is(Tag.CODE | Tag.PLAIN)) {
      int start = at;
      skipToEndOf(tag);
      if (tag.is(Tag.PLAIN)) {
        tree.add(new Text(page, start, at, /* hasReferences= */ !tag.name().equals("xmp")));
      }
    }
  }

  /// A script within `<!--` may write another, whose end tag is not its own.
  private void skipToEndOf(Tag tag) {
    boolean isScript = tag.name().equals("script");
    boolean inComment = false;
    boolean inWritten = false;
    for (; at < page.length; at++) {
      if (page[at] == '<') {
        if (holds(page, at, "</") && isNameAt(at + 2, tag)) {
          if (!inWritten) {
            return;
          }
          inWritten = false;
        }
        inComment |= isScript && holds(page, at, "<!--");
        inWritten |= inComment && isNameAt(at + 1, tag);
      } else if (inComment && holds(page, at, "-->")) {
        inComment = false;
        inWritten = false;
      }
    }
  }

  private boolean isNameAt(int start, Tag tag) {
    int end = start + tag.name().length();
    return holds(page, start, tag.name()) && end < page.length && endsName(page[end]);
  }

  private void endTag() {
    at += "</".length();
    Tag tag = name();
    if (readAttributes()) {
      tree.close(tag);
    }
  }

  private Tag name() {
    int start = at;
    int end = start;
    boolean isLowerCase = true;
    for (; end < page.length && !endsName(page[end]); end++) {
      isLowerCase &= page[end] >= 'a';
    }
    at = end;
    var name = new String(page, start, end - start);
    return Tag.of(isLowerCase ? name : name.toLowerCase(Locale.ROOT));
  }

  /// Reads to the end of a tag, and returns false if the page ends first.
  private boolean readAttributes() {
    attributesEnd = 0;
    closesItself = false;
    while (at < page.length) {
      char character = page[at];
      if (character == '>') {
        at++;
        return true;
      }
      closesItself = character == '/';
      if (endsName(character)) {
        at++;
      } else {
        readAttribute();
      }
    }
    return false;
  }

  private void readAttribute() {
    int nameEnd = at + 1;
    while (nameEnd < page.length && !endsName(page[nameEnd]) && page[nameEnd] != '=') {
      nameEnd++;
    }
    note(at, nameEnd);
    at = afterSpace(nameEnd);
    if (at == page.length || page[at] != '=') {
      note(at, at);
      return;
    }
    int start = afterSpace(at + 1);
    int end = start;
    if (start < page.length && (page[start] == '"' || page[start] == '\'')) {
      char quote = page[start++];
      do {
        end++;
      } while (end < page.length && page[end] != quote);
      at = end + 1;
    } else {
      while (end < page.length && !isSpace(page[end]) && page[end] != '>') {
        end++;
      }
      at = end;
    }
    note(start, end);
  }

  private void note(int start, int end) {
    if (attributesEnd == attributes.length) {
      attributes = Arrays.copyOf(attributes, 2 * attributesEnd);
    }
    attributes[attributesEnd++] = start;
    attributes[attributesEnd++] = end;
  }

  private int afterSpace(int start) {
    int end = start;
    while (end < page.length && isSpace(page[end])) {
      end++;
    }
    return end;
  }

  private boolean isLetter(int index) {
    return index < page.length && (page[index] | ' ') >= 'a' && (page[index] | ' ') <= 'z';
  }

  private static boolean endsName(char character) {
    return character <= '>' && (character == '>' || character == '/' || isSpace(character));
  }

  private static boolean isSpace(char character) {
    return character == ' '
        || character == '\n'
        || character == '\t'
        || character == '\r'
        || character == '\f';
  }
}
