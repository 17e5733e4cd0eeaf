package dev.waymark.search.content;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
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

  /// Classes and ids that say the same on pages without such elements or roles.
  private static final Pattern NAMES_AROUND =
      Pattern.compile(
          "(?i)(?:^|\\s)(?:(?:site|page|main|top|sub)[-_]?)?(?:nav(?:bar|igation|header|footer)?|footer|breadcrumbs?|sidebar|menu|skip-link|cookie-(?:banner|notice|consent))(?:$|\\s)");

  private final Lines lines = new Lines(Content.MAX_TEXT_LENGTH);
  private final List<String> headings = new ArrayList<>();

  /// Whatever holds the main heading is no navigation, however it is named.
  private final Set<Element> aboveHeading = Collections.newSetFromMap(new IdentityHashMap<>());

  private int articles;
  private int preformatted;

  MainText(Element body) {
    Element main = body.selectFirst("main:not([hidden]), [role=main]");
    Element root = main != null && main.hasText() ? main : body;
    Element heading = root.selectFirst("h1");
    aboveHeading.add(root);
    if (heading != null) {
      aboveHeading.addAll(heading.parents());
    }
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

  private static boolean isMarkedAsAround(Element element) {
    return element.attr("aria-hidden").equals("true")
        || (element.hasAttr("hidden") && !element.attr("hidden").equals("until-found"))
        || ROLES_AROUND.contains(element.attr("role"))
        || (element.isBlock()
            && !HEADINGS.contains(element.normalName())
            && !element.nameIs("section")
            && NAMES_AROUND.matcher(element.className() + ' ' + element.id()).find());
  }
}
