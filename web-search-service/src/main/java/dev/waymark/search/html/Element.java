package dev.waymark.search.html;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// An element, whose attributes become strings only when they are asked for.
public final class Element extends Node {
  /// An attribute is the start and end of its name, and those of its value.
  static final int ATTRIBUTE_WIDTH = 4;

  final Tag tag;
  @Nullable Element parent;

  /// Whether its end tag has come while a block in it was still open.
  boolean isEnded;

  private final char[] page;
  private final int[] attributes;
  private @Nullable Node first;
  private @Nullable Node last;

  Element(Tag tag, char[] page, int[] attributes) {
    this.tag = tag;
    this.page = page;
    this.attributes = attributes;
  }

  /// One that has no start tag.
  Element(Tag tag) {
    this(tag, new char[0], new int[0]);
  }

  void append(Node child) {
    if (last == null) {
      first = child;
    } else {
      last.next = child;
    }
    last = child;
  }

  /// In lower case.
  public String name() {
    return tag.name();
  }

  public boolean is(String name) {
    return tag.name().equals(name);
  }

  /// Whether browsers show it on lines of its own.
  public boolean isBlock() {
    return tag.is(Tag.BLOCK);
  }

  public boolean isHeading() {
    return tag.is(Tag.HEADING);
  }

  public @Nullable Element parent() {
    return parent;
  }

  public @Nullable Node firstChild() {
    return first;
  }

  /// Visits it and then each element in it, in the page's order.
  public void forEach(Consumer<Element> visitor) {
    visitor.accept(this);
    for (Node child = first; child != null; child = child.next) {
      if (child instanceof Element element) {
        element.forEach(visitor);
      }
    }
  }

  public boolean hasText() {
    for (Node child = first; child != null; child = child.next) {
      if (child instanceof Element element ? element.hasText() : !((Text) child).isBlank()) {
        return true;
      }
    }
    return false;
  }

  /// Whether it has an attribute, whose name is given in lower case.
  public boolean has(String name) {
    return placeOf(name) >= 0;
  }

  /// Empty if it has none of this name.
  public String attribute(String name) {
    int at = placeOf(name);
    return at < 0
        ? ""
        : References.resolve(
            new String(page, attributes[at + 2], attributes[at + 3] - attributes[at + 2]),
            /* inAttribute= */ true);
  }

  private int placeOf(String name) {
    for (int at = 0; at < attributes.length; at += ATTRIBUTE_WIDTH) {
      if (attributes[at + 1] - attributes[at] == name.length()
          && Markup.holds(page, attributes[at], name)) {
        return at;
      }
    }
    return -1;
  }
}
