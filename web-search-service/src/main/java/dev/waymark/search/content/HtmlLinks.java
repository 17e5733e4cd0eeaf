package dev.waymark.search.content;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.jsoup.nodes.Element;

/// The links of an HTML page that may be followed.
final class HtmlLinks {
  private static final int MAX_TARGETS = 50_000;
  private static final int MAX_TEXTS_PER_TARGET = 3;
  private static final int MAX_TEXT_LENGTH = 100;
  private static final Pattern UNENDORSED = Pattern.compile("(?i)\\b(?:nofollow|ugc|sponsored)\\b");

  private final HttpUrl base;

  /// A page refers to few others many times, and reading a URL is the dearest step.
  private final Map<String, Optional<HttpUrl>> resolved = new HashMap<>();

  private final Map<HttpUrl, Set<String>> texts = new LinkedHashMap<>();

  private HtmlLinks(HttpUrl base) {
    this.base = base;
  }

  static List<Content.Link> of(List<Element> elements, HttpUrl base) {
    var links = new HtmlLinks(base);
    elements.forEach(links::add);
    var all = new ArrayList<Content.Link>();
    links.texts.forEach(
        (target, texts) -> texts.forEach(text -> all.add(new Content.Link(target, text))));
    return all;
  }

  private void add(Element link) {
    String reference = link.attr(link.normalName().endsWith("frame") ? "src" : "href");
    int fragment = reference.indexOf('#');
    reference = fragment < 0 ? reference : reference.substring(0, fragment);
    if (reference.isEmpty()
        || resolved.size() >= MAX_TARGETS
        || (link.hasAttr("rel") && UNENDORSED.matcher(link.attr("rel")).find())) {
      return;
    }
    resolved
        .computeIfAbsent(reference, unread -> Optional.ofNullable(Addresses.resolve(base, unread)))
        .map(target -> texts.computeIfAbsent(target, _ -> new LinkedHashSet<>()))
        .filter(known -> known.size() < MAX_TEXTS_PER_TARGET)
        .ifPresent(known -> known.add(textOf(link)));
  }

  private static String textOf(Element link) {
    String text = link.text();
    return Lines.one(
        text.isEmpty() ? link.stream().map(part -> part.attr("alt")).collect(joining(" ")) : text,
        MAX_TEXT_LENGTH);
  }
}
