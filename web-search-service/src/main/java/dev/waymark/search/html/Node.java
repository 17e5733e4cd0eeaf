package dev.waymark.search.html;

import org.jspecify.annotations.Nullable;

/// A part of a page's tree, which is at most [Nesting#MAX_DEPTH] deep.
public abstract sealed class Node permits Element, Text {
  @Nullable Node next;

  /// Its next sibling.
  public @Nullable Node next() {
    return next;
  }
}
