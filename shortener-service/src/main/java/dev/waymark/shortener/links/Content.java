package dev.waymark.shortener.links;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Value;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// What can be changed of a link.
///
/// @param url as the URL Standard serialises it
public record Content(
    String url,
    @Nullable String title,
    List<String> tags,
    @Nullable Instant expiresAt,
    @Nullable Integer maxVisits) {
  public static final int MAX_TITLE_LENGTH = 2000;
  public static final int MAX_TAGS = 50;
  public static final int MAX_TAG_LENGTH = 100;

  /// What stands between tags in a file, and so in no tag.
  public static final String TAG_SEPARATOR = "|";

  public static Content of(String url) {
    return new Content(url, null, List.of(), null, null);
  }

  /// With the title, the tags and the limits that a request's body sets or clears.
  public Content with(String newUrl, Fields body) {
    return new Content(
        newUrl,
        body.changed("title", title, this::titleOf),
        requireNonNullElse(
            body.changed("tags", tags, list -> list.distinctItems(MAX_TAGS, Content::tagOf)),
            List.of()),
        body.changed("expiresAt", expiresAt, Value::instant),
        body.changed("maxVisits", maxVisits, number -> number.wholeNumber(1, Integer.MAX_VALUE)));
  }

  public boolean hasLimits() {
    return expiresAt != null || maxVisits != null;
  }

  /// A form sends an empty title for none. An imported one may have line breaks, and be sent back.
  private @Nullable String titleOf(Value value) {
    if (value.isBlank()) {
      return null;
    }
    return value.json().isString() && value.json().stringValue().equals(title)
        ? title
        : value.text(MAX_TITLE_LENGTH);
  }

  private static String tagOf(Value value) {
    String tag = value.text(MAX_TAG_LENGTH);
    if (tag.contains(TAG_SEPARATOR)) {
      throw value.invalid("must not hold " + TAG_SEPARATOR);
    }
    return tag;
  }
}
