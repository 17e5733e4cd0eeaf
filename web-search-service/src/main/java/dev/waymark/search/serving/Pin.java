package dev.waymark.search.serving;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.typeahead.text.Normaliser;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Value;
import dev.waymark.search.content.Urls;
import java.util.List;

/// Links that come first for a query.
record Pin(String q, List<Link> links) {
  private static final int MAX_LINKS = 10;
  private static final int MAX_QUERY_LENGTH = 200;
  private static final int MAX_TITLE_LENGTH = 300;

  /// An entry of PostgreSQL's index has at most 2,704.
  private static final int MAX_KEY_BYTES = 2000;

  record Link(String url, String title) {}

  static Pin of(Fields body) {
    var pin =
        new Pin(
            body.required("q").text(MAX_QUERY_LENGTH),
            body.required("links").distinctItems(MAX_LINKS, Pin::linkOf));
    if (pin.links.stream().map(Link::url).distinct().count() < pin.links.size()) {
      throw new InvalidInputException("links", "must not have a URL twice");
    }
    if (keyOf(pin.q).getBytes(UTF_8).length > MAX_KEY_BYTES) {
      throw new InvalidInputException(
          "q", "is too long once its ligatures and symbols are spelt out");
    }
    body.refuseOthers();
    return pin;
  }

  private static Link linkOf(Value item) {
    Fields fields = Fields.of(item);
    var link =
        new Link(
            Urls.of(fields.required("url")).toString(),
            fields.required("title").text(MAX_TITLE_LENGTH));
    fields.refuseOthers();
    return link;
  }

  /// Equal for queries that differ only in case, accents and spacing.
  static String keyOf(String query) {
    return Normaliser.key(Normaliser.display(query).stripTrailing());
  }
}
