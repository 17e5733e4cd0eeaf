package dev.waymark.search.html;

import java.nio.CharBuffer;

/// The characters between two tags.
public final class Text extends Node {
  private final char[] page;
  private final int start;
  private final int end;
  private final boolean hasReferences;

  Text(char[] page, int start, int end, boolean hasReferences) {
    this.page = page;
    this.start = start;
    this.end = end;
    this.hasReferences = hasReferences;
  }

  /// With its character references resolved. It has an array, which must not be changed.
  public CharBuffer characters() {
    return hasReferences
        ? CharBuffer.wrap(
            References.resolve(new String(page, start, end - start), /* inAttribute= */ false)
                .toCharArray())
        : CharBuffer.wrap(page, start, end - start);
  }

  boolean isBlank() {
    for (int at = start; at < end; at++) {
      if (page[at] > ' ') {
        return false;
      }
    }
    return true;
  }
}
