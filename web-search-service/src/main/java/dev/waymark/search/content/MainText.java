package dev.waymark.search.content;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.waymark.search.html.Element;
import dev.waymark.search.html.Node;
import dev.waymark.search.html.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/// The text of an HTML page, without what surrounds it on every page of its site.
final class MainText {
  private static final int MAX_HEADINGS = 1000;
  private static final Set<String> ROLES_AROUND =
      Set.of("navigation", "contentinfo", "banner", "search", "complementary", "dialog");

  /// Classes and ids that say the same on pages without such elements or roles, less their hyphens
  /// and underscores.
  private static final Set<String> NAMES_AROUND =
      Stream.of("", "site", "page", "main", "top", "sub")
          .flatMap(prefix ->
              Stream.of(
                      "nav",
                      "navbar",
                      "navigation",
                      "navheader",
                      "navfooter",
                      "footer",
                      "breadcrumb",
                      "breadcrumbs",
                      "sidebar",
                      "menu",
                      "skiplink",
                      "cookiebanner",
                      "cookienotice",
                      "cookieconsent")
                  .map(prefix::concat))
          .collect(toSet());

  private final Lines lines = new Lines(Content.MAX_TEXT_LENGTH);
  private final List<String> headings = new ArrayList<>();

  /// Whatever holds the main heading is no navigation, however it is named.
  private final Set<Element> aboveHeading = Collections.newSetFromMap(new IdentityHashMap<>());

  /// A page uses few classes many times.
  private final Map<String, Boolean> judged = new HashMap<>();

  private int articles;
  private int preformatted;

  MainText(Element body, Landmarks marks) {
    Element root = requireNonNullElse(marks.main, body);
    aboveHeading.add(root);
    for (Element heading : marks.mainHeadings) {
      List<Element> parents =
          Stream.iterate(heading.parent(), Objects::nonNull, Element::parent).toList();
      if (parents.contains(root)) {
        aboveHeading.addAll(parents);
        break;
      }
    }
    articles = root.equals(body) ? 0 : 1;
    read(root);
  }

  String text() {
    return lines.toString();
  }

  List<String> headings() {
    return headings;
  }

  private void read(Element element) {
    if (isLeftOut(element)) {
      lines.endWord();
      return;
    }
    if (element.isHeading() && headings.size() < MAX_HEADINGS && element.hasText()) {
      headings.add(Lines.one(element, Content.MAX_TITLE_LENGTH));
    }
    cross(element, 1);
    for (Node child = element.firstChild(); child != null; child = child.next()) {
      switch (child) {
        case Text text -> lines.add(text.characters(), preformatted > 0);
        case Element inner -> read(inner);
      }
    }
    cross(element, -1);
  }

  private void cross(Element element, int inward) {
    switch (element.name()) {
      case "td", "th", "option", "button", "img", "input" -> lines.endWord();
      case "br", "title", "video", "audio", "canvas" -> lines.endLine();
      default -> {
        if (element.isBlock()) {
          lines.endLine();
          articles += element.is("article") ? inward : 0;
          preformatted += element.is("pre") ? inward : 0;
        }
      }
    }
  }

  private boolean isLeftOut(Element element) {
    return switch (element.name()) {
      case "script", "style", "template", "noscript", "svg", "select", "iframe", "nav", "footer" ->
          true;
      case "header", "aside" -> articles == 0 && !aboveHeading.contains(element);
      default -> isMarkedAsAround(element) && !aboveHeading.contains(element);
    };
  }

  private boolean isMarkedAsAround(Element element) {
    return element.attribute("aria-hidden").equals("true")
        || (element.has("hidden") && !element.attribute("hidden").equals("until-found"))
        || (element.has("role") && ROLES_AROUND.contains(element.attribute("role")))
        || (element.isBlock()
            && !element.isHeading()
            && !element.is("section")
            && (isNamedAsAround(element.attribute("class"))
                || isNamedAsAround(element.attribute("id"))));
  }

  private boolean isNamedAsAround(String names) {
    return !names.isEmpty() && judged.computeIfAbsent(names, MainText::namesAround);
  }

  private static boolean namesAround(String names) {
    for (String name :
        names.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").split(" ", -1)) {
      if (NAMES_AROUND.contains(name)) {
        return true;
      }
    }
    return false;
  }
}
