package dev.waymark.search.content;

import static java.util.Objects.requireNonNull;

import dev.waymark.search.html.Element;
import dev.waymark.search.html.Html;
import java.util.ArrayList;
import java.util.List;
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

  /// Empty if there is none, as are the two references.
  String title = "";

  String base = "";
  String canonical = "";

  Landmarks(Html page) {
    page.head().forEach(this::noteInHead);
    page.head().forEach(this::note);
    page.body().forEach(this::note);
  }

  private void noteInHead(Element element) {
    if (element.is("title") && title.isEmpty()) {
      title = Lines.one(element, Content.MAX_TITLE_LENGTH);
    } else if (element.is("base") && base.isEmpty()) {
      base = element.attribute("href");
    } else if (element.is("link")
        && canonical.isEmpty()
        && element.attribute("rel").strip().equalsIgnoreCase("canonical")) {
      canonical = element.attribute("href");
    }
  }

  private void note(Element element) {
    switch (element.name()) {
      case "meta" -> metas.add(element);
      case "a", "area", "frame", "iframe" -> links.add(element);
      case "h1" -> mainHeadings.add(element);
      case "link" -> {
        if (element.has("hreflang")) {
          links.add(element);
        }
      }
      case "main", "div", "section", "article" -> {
        if (main == null
            && (element.is("main") || element.attribute("role").equals("main"))
            && !element.has("hidden")
            && element.hasText()) {
          main = element;
        }
      }
      default -> {}
    }
  }

  /// The contents of the meta elements whose attribute has a value, but for those meant for
  /// browsers without scripts.
  List<String> contentsOf(String attribute, String value) {
    var contents = new ArrayList<String>();
    for (Element meta : metas) {
      if (meta.attribute(attribute).strip().equalsIgnoreCase(value)
          && !requireNonNull(meta.parent()).is("noscript")) {
        contents.add(meta.attribute("content"));
      }
    }
    return contents;
  }

  /// Empty if there is none.
  String firstContentOf(String attribute, String value) {
    List<String> contents = contentsOf(attribute, value);
    return contents.isEmpty() ? "" : contents.getFirst();
  }
}
