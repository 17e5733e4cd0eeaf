package dev.waymark.search.content;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/// The elements of an HTML page that say something beside its text, found in one walk.
final class Landmarks {
  /// Also those in the body, where they end up when something that does not belong in the head
  /// precedes them.
  final List<Element> metas = new ArrayList<>();

  /// All that may lead to another page, in order.
  final List<Element> links = new ArrayList<>();

  final List<Element> mainHeadings = new ArrayList<>();
  @Nullable Element main;

  /// References, which are empty if there is none.
  String base = "";

  String canonical = "";

  Landmarks(Document page) {
    page.head().forEach(this::noteInHead);
    page.traverse((node, _) -> {
      if (node instanceof Element element) {
        note(element);
      }
    });
  }

  private void noteInHead(Element element) {
    if (element.nameIs("base") && base.isEmpty()) {
      base = element.attr("href");
    } else if (element.nameIs("link")
        && canonical.isEmpty()
        && element.attr("rel").strip().equalsIgnoreCase("canonical")) {
      canonical = element.attr("href");
    }
  }

  private void note(Element element) {
    switch (element.normalName()) {
      case "meta" -> metas.add(element);
      case "a", "area", "frame", "iframe" -> links.add(element);
      case "h1" -> mainHeadings.add(element);
      case "link" -> {
        if (element.hasAttr("hreflang")) {
          links.add(element);
        }
      }
      case "main", "div", "section", "article" -> {
        if (main == null
            && (element.nameIs("main") || element.attr("role").equals("main"))
            && !element.hasAttr("hidden")
            && element.hasText()) {
          main = element;
        }
      }
      default -> {}
    }
  }

  /// The contents of the meta elements whose attribute has a value, but for those meant for
  /// browsers without scripts.
  Stream<String> contentsOf(String attribute, String value) {
    return metas.stream()
        .filter(meta ->
            meta.attr(attribute).strip().equalsIgnoreCase(value)
                && !requireNonNull(meta.parent()).nameIs("noscript"))
        .map(meta -> meta.attr("content"));
  }
}
