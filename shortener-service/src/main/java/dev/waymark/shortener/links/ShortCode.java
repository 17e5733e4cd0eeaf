package dev.waymark.shortener.links;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.waymark.common.web.requests.Value;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.web.util.UriUtils;

/// A link's code. It is case-sensitive, and not percent-encoded.
public record ShortCode(@JsonValue String text) {
  /// Of what an import may bring. An index entry has room for that many of the widest characters.
  public static final int MAX_LENGTH = 500;

  private static final int MAX_ALIAS_LENGTH = 64;
  private static final Pattern ALIAS = Pattern.compile("[\\w-]+");

  /// Browsers resolve these before they send a path.
  private static final Pattern DOT_SEGMENT = Pattern.compile("(^|/)\\.\\.?(/|$)");

  /// @throws IllegalArgumentException if no link can have it
  public ShortCode {
    if (!isPossible(text)) {
      throw new IllegalArgumentException("Not a short code: " + text);
    }
  }

  public static ShortCode alias(Value value) {
    return new ShortCode(value.text(MAX_ALIAS_LENGTH, ALIAS, "letters, digits, - and _"));
  }

  /// Empty if no link can have it.
  public static Optional<ShortCode> of(String text) {
    return isPossible(text) ? Optional.of(new ShortCode(text)) : Optional.empty();
  }

  /// Decodes part of a URL's path. If a `%` in it begins no escape of UTF-8, it is taken as it is.
  public static String decode(String path) {
    try {
      String decoded = UriUtils.decode(path, UTF_8);
      return decoded.indexOf('\ufffd') < 0 ? decoded : path;
    } catch (IllegalArgumentException _) {
      return path;
    }
  }

  /// As part of a URL's path.
  public String encoded() {
    return UriUtils.encodePath(text, UTF_8);
  }

  private static boolean isPossible(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isISOControl(text.charAt(i)) || text.charAt(i) == '\ufffd') {
        return false;
      }
    }
    return !text.isEmpty()
        && text.codePointCount(0, text.length()) <= MAX_LENGTH
        && (text.indexOf('.') < 0 || !DOT_SEGMENT.matcher(text).find());
  }
}
