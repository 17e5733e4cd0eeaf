package dev.waymark.search.content;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/// The text of an HTML page, without what surrounds it on every page of its site.
final class MainText implements NodeFilter {
  private static final int MAX_HEADINGS = 1000;
  private static final Set<String> UNSEEN =
      Set.of("script", "style", "template", "noscript", "svg", "select", "iframe", "head");
  private static final Set<String> HEADINGS = Set.of("h1", "h2", "h3", "h4", "h5", "h6");
  private static final Set<String> CELLS = Set.of("td", "th", "option", "button", "img", "input");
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
    marks.mainHeadings.stream()
        .map(Element::parents)
        .filter(parents -> parents.contains(root))
        .findFirst()
        .ifPresent(aboveHeading::addAll);
    articles = root.equals(body) ? 0 : 1;
    root.filter(this);
  }

  String text() {
    return lines.toString();
  }

  List<String> headings() {
    return headings;
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode text) {
      lines.add(text.getWholeText(), preformatted > 0);
    } else if (node instanceof Element element) {
      if (isLeftOut(element)) {
        lines.endWord();
        return FilterResult.SKIP_ENTIRELY;
      }
      if (HEADINGS.contains(element.normalName())
          && headings.size() < MAX_HEADINGS
          && element.hasText()) {
        headings.add(Lines.one(element.text(), Content.MAX_TITLE_LENGTH));
      }
      cross(element, 1);
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element) {
      cross(element, -1);
    }
    return FilterResult.CONTINUE;
  }

  private void cross(Element element, int inward) {
    if (CELLS.contains(element.normalName())) {
      lines.endWord();
    } else if (element.isBlock() || element.nameIs("br")) {
      lines.endLine();
    }
    articles += element.nameIs("article") ? inward : 0;
    preformatted += element.nameIs("pre") ? inward : 0;
  }

  private boolean isLeftOut(Element element) {
    if (UNSEEN.contains(element.normalName())) {
      return true;
    }
    return switch (element.normalName()) {
      case "nav", "footer" -> true;
      case "header", "aside" -> articles == 0 && !aboveHeading.contains(element);
      default ->
          element.attributesSize() > 0
              && isMarkedAsAround(element)
              && !aboveHeading.contains(element);
    };
  }

  private boolean isMarkedAsAround(Element element) {
    for (Attribute attribute : element.attributes()) {
      String value = attribute.getValue();
      boolean isMarked =
          switch (attribute.getKey()) {
            case "aria-hidden" -> value.equals("true");
            case "hidden" -> !value.equals("until-found");
            case "role" -> ROLES_AROUND.contains(value);
            case "class", "id" ->
                element.isBlock()
                    && !HEADINGS.contains(element.normalName())
                    && !element.nameIs("section")
                    && judged.computeIfAbsent(value, MainText::namesAround);
            default -> false;
          };
      if (isMarked) {
        return true;
      }
    }
    return false;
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
