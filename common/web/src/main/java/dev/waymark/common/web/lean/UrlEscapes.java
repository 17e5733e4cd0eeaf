package dev.waymark.common.web.lean;

import java.util.HexFormat;

/// Escapes what browsers and `curl` leave as it is in a URL, such as `|` and the bytes of `é`.
/// `java.net.URI` would refuse the one, and Netty reads the other as Latin-1.
public final class UrlEscapes {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private UrlEscapes() {}

  public static String complete(String target) {
    StringBuilder escaped = null;
    for (int i = 0; i < target.length(); i++) {
      char next = target.charAt(i);
      if (needsEscape(next)) {
        escaped = escaped != null ? escaped : new StringBuilder().append(target, 0, i);
        HEX.toHexDigits(escaped.append('%'), (byte) next);
      } else if (escaped != null) {
        escaped.append(next);
      }
    }
    return escaped == null ? target : escaped.toString();
  }

  private static boolean needsEscape(char character) {
    return switch (character) {
      case '"', '#', '<', '>', '[', '\\', ']', '^', '`', '{', '|', '}' -> true;
      default -> character > '~';
    };
  }
}
