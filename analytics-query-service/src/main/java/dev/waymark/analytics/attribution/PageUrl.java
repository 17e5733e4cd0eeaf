package dev.waymark.analytics.attribution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Locale;
import java.util.regex.Pattern;

/// The parts of a page's address that reports use. Any text is read, since an event is not worth
/// losing over its URL; a bare path has no host.
///
/// @param host in lower case, without a port
public record PageUrl(String host, String path, String query) {
  private static final Pattern ESCAPED_LETTERS = Pattern.compile("(?:%[89a-fA-F]\\p{XDigit})++");

  public static PageUrl of(String url) {
    int end = indexOrEnd(url, '#', 0, url.length());
    int mark = indexOrEnd(url, '?', 0, end);
    String query = mark < end ? url.substring(mark + 1, end) : "";
    int scheme = url.indexOf("://", 0, mark);
    if (mark == 0 || url.charAt(0) == '/') {
      return new PageUrl("", readable(url.substring(0, mark)), query);
    }
    int authority = scheme < 0 ? 0 : scheme + "://".length();
    int slash = indexOrEnd(url, '/', authority, mark);
    int host = Math.max(authority, url.lastIndexOf('@', slash - 1) + 1);
    int port = indexOrEnd(url, ':', Math.max(host, url.lastIndexOf(']', slash - 1)), slash);
    return new PageUrl(
        url.substring(host, port).toLowerCase(Locale.ROOT),
        slash < mark ? readable(url.substring(slash, mark)) : "/",
        query);
  }

  /// The first value of a query parameter, or empty.
  public String parameter(String name) {
    if (query.isEmpty()) {
      return "";
    }
    int found = ("&" + query).indexOf("&" + name + "=");
    if (found < 0) {
      return "";
    }
    int start = found + name.length() + 1;
    return decoded(query.substring(start, indexOrEnd(query, '&', start, query.length()))).strip();
  }

  /// `/caf%C3%A9` and `/café` are one page.
  private static String readable(String path) {
    return path.indexOf('%') < 0
        ? path
        : ESCAPED_LETTERS.matcher(path).replaceAll(escaped -> decoded(escaped.group()));
  }

  private static String decoded(String text) {
    try {
      String decoded = URLDecoder.decode(text, UTF_8);
      return decoded.indexOf('\ufffd') < 0 ? decoded : text;
    } catch (IllegalArgumentException _) {
      return text;
    }
  }

  private static int indexOrEnd(String text, char wanted, int from, int end) {
    int index = text.indexOf(wanted, from, end);
    return index < 0 ? end : index;
  }
}
