package dev.waymark.search.html;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// Makes a tree of tags and text, and supplies the end tags that HTML lets a page leave out.
final class Nesting {
  /// As in browsers, what is nested deeper follows its parent instead.
  static final int MAX_DEPTH = 512;

  private static final Set<String> ABOVE_SECTIONS = Set.of("table");
  private static final Set<String> ABOVE_ROWS = Set.of("table", "tbody", "thead", "tfoot");
  private static final Set<String> ABOVE_CELLS = Set.of("table", "tbody", "thead", "tfoot", "tr");

  private final Element head = new Element(Tag.of("head"));
  private final Element body = new Element(Tag.of("body"));
  private final List<Element> roots = new ArrayList<>();
  private Element current = head;
  private boolean inHead = true;
  private int depth;
  private int openForeign;

  Html finish() {
    return new Html(roots, head, body);
  }

  boolean isInForeignContent() {
    return openForeign > 0;
  }

  void add(Text text) {
    if (inHead && depth == 0 && !text.isBlank()) {
      beginBody();
    }
    current.append(text);
  }

  /// @param isEmpty whether it ends at once
  void open(Element element, boolean isEmpty) {
    Tag tag = element.tag;
    switch (tag.name()) {
      case "html" -> roots.add(element);
      case "head" -> {}
      case "body" -> beginBody();
      default -> {
        if (inHead && depth == 0 && !tag.is(Tag.METADATA)) {
          beginBody();
        }
        if (makeWayFor(tag)) {
          append(element, isEmpty);
        }
      }
    }
  }

  private void beginBody() {
    if (inHead) {
      inHead = false;
      current = body;
      depth = 0;
      openForeign = 0;
    }
  }

  private void append(Element element, boolean isEmpty) {
    if (depth == MAX_DEPTH) {
      pop();
    }
    element.parent = current;
    current.append(element);
    if (!isEmpty) {
      current = element;
      depth++;
      openForeign += element.tag.is(Tag.FOREIGN) ? 1 : 0;
    }
  }

  /// Ends what a start tag implies the end of. Returns false if the tag has no place here.
  private boolean makeWayFor(Tag tag) {
    if (tag.is(Tag.TABLE_PART)) {
      return makeWayInTable(tag);
    }
    switch (tag.name()) {
      case "li" -> endItem("li", "li");
      case "dd", "dt" -> endItem("dd", "dt");
      case "a", "button", "option" -> close(tag);
      default -> {}
    }
    if (tag.is(Tag.BLOCK)) {
      Element block = innermost(Tag.BLOCK | Tag.SCOPE);
      if (block != null && block.is("p")) {
        end(block);
      }
    }
    if (tag.is(Tag.HEADING) && current.isHeading()) {
      end(current);
    }
    return true;
  }

  private boolean makeWayInTable(Tag tag) {
    Set<String> holders =
        switch (tag.name()) {
          case "td", "th" -> ABOVE_CELLS;
          case "tr" -> ABOVE_ROWS;
          default -> ABOVE_SECTIONS;
        };
    for (Element open = current; open != null && !open.is("template"); open = open.parent) {
      if (holders.contains(open.name())) {
        while (!current.equals(open)) {
          pop();
        }
        return true;
      }
    }
    return false;
  }

  private void endItem(String name, String otherName) {
    for (Element open = current; open != null; open = open.parent) {
      if (open.is(name) || open.is(otherName)) {
        end(open);
        return;
      }
      if (open.tag.is(Tag.BLOCK | Tag.SCOPE)
          && !open.is("div")
          && !open.is("p")
          && !open.is("address")) {
        return;
      }
    }
  }

  void close(Tag tag) {
    boolean inBlock = false;
    for (Element open = current; open.parent != null; open = open.parent) {
      if (open.is(tag.name()) || (open.isHeading() && tag.is(Tag.HEADING))) {
        if (inBlock && !endsBlocks(tag)) {
          open.isEnded = true;
        } else {
          end(open);
        }
        return;
      }
      if (shields(open, tag)) {
        break;
      }
      inBlock |= open.isBlock();
    }
    if (!inHead && (tag.name().equals("p") || tag.name().equals("br"))) {
      append(new Element(tag), /* isEmpty= */ true);
    }
  }

  /// Whether this end tag also ends the blocks that are open in its element. Others wait for them.
  private static boolean endsBlocks(Tag tag) {
    return switch (tag.name()) {
      case "form" -> false;
      case "button", "noscript", "select" -> true;
      default -> tag.is(Tag.BLOCK | Tag.SCOPE | Tag.FOREIGN);
    };
  }

  /// Whether an open element keeps an end tag from those above it.
  private static boolean shields(Element open, Tag tag) {
    return switch (tag.name()) {
      case "template" -> false;
      case "table" -> open.is("template");
      case "li" -> open.tag.is(Tag.SCOPE) || open.is("ul") || open.is("ol");
      default ->
          tag.is(Tag.TABLE_PART) ? open.is("table") || open.is("template") : open.tag.is(Tag.SCOPE);
    };
  }

  private @Nullable Element innermost(int traits) {
    Element open = current;
    while (open != null && !open.tag.is(traits)) {
      open = open.parent;
    }
    return open;
  }

  private void end(Element element) {
    while (!current.equals(element)) {
      pop();
    }
    do {
      pop();
    } while (current.isEnded);
  }

  private void pop() {
    openForeign -= current.tag.is(Tag.FOREIGN) ? 1 : 0;
    current = requireNonNull(current.parent);
    depth--;
  }
}
