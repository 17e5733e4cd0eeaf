package dev.waymark.search.html;

import java.util.List;

/// A page's tree. Any text is one.
///
/// @param roots its `html` tags, of which only the attributes count
public record Html(List<Element> roots, Element head, Element body) {
  public static Html parse(String page) {
    var tree = new Nesting();
    new Markup(page.toCharArray(), tree).read();
    return tree.finish();
  }

  /// Empty if the page has none of this name.
  public String rootAttribute(String name) {
    return roots.stream()
        .filter(root -> root.has(name))
        .findFirst()
        .map(root -> root.attribute(name))
        .orElse("");
  }
}
