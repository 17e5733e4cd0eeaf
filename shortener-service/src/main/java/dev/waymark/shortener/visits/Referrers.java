package dev.waymark.shortener.visits;

import java.net.URL;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Reads `Referer`.
public final class Referrers {
  private static final Pattern URL =
      Pattern.compile(
          "(?i)[a-z][a-z0-9+.-]*+://(?:[^/?#@]*+@)?+(?:www\\.)?+([a-z0-9._-]{1,253}+)(?:[:/?#]|$)");

  private Referrers() {}

  /// The host alone, without `www.`: a path may say who the visitor is. Empty if there is none.
  public static String hostOf(String header) {
    if (header.isEmpty()) {
      return "";
    }
    Matcher url = URL.matcher(header);
    return url.lookingAt() ? url.group(1).toLowerCase(Locale.ROOT) : "";
  }
}
