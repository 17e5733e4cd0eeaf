package dev.waymark.search.content;

import java.util.Iterator;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/// Parses as much of a page as its tree may take. Four bytes can make a dozen elements, since each
/// paragraph opens again the formatting that the last one left open.
final class Markup {
  private static final int MAX_ELEMENTS = 200_000;

  /// These also begin comments, which are no elements.
  private static final int MAX_TAGS = 500_000;

  private Markup() {}

  static Document parse(String html) {
    int end = -1;
    for (int tags = 0; tags <= MAX_TAGS && end < html.length(); tags++) {
      int next = html.indexOf('<', end + 1);
      end = next < 0 ? html.length() : next;
    }
    try (var parser = new StreamParser(Parser.htmlParser()).parse(html.substring(0, end), "")) {
      Iterator<Element> elements = parser.iterator();
      for (int count = 0; count < MAX_ELEMENTS && elements.hasNext(); count++) {
        elements.next();
      }
      return parser.document();
    }
  }
}
