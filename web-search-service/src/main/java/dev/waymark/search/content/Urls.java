package dev.waymark.search.content;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.web.requests.Value;
import java.util.Optional;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/// Reads the URLs in requests.
public final class Urls {
  /// Completes a sentence that begins with a field or a column.
  public static final String RULE =
      "must be an absolute http or https URL of up to "
          + Addresses.MAX_LENGTH
          + " characters, without a user name or password";

  private Urls() {}

  public static HttpUrl of(Value value) {
    return of(value.field(), value.text(Addresses.MAX_LENGTH));
  }

  public static HttpUrl of(String field, @Nullable String text) {
    return Optional.ofNullable(text)
        .map(Addresses::parse)
        .orElseThrow(() -> new InvalidInputException(field, RULE));
  }
}
