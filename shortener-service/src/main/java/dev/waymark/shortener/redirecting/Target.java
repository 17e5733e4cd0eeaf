package dev.waymark.shortener.redirecting;

import org.jspecify.annotations.Nullable;

/// What a redirect needs to know of a link.
///
/// @param site 0 for what remains of a deleted site's link
/// @param url null if it has been deleted or used up
/// @param limited whether each visit must be granted by PostgreSQL
record Target(
    long id, int site, String domain, @Nullable String url, long expiresAtMillis, boolean limited) {
  static final long NEVER = Long.MAX_VALUE;

  /// The URL with a visit's query string between its own and its fragment.
  ///
  /// @param query as it came, each byte a character
  static String locationOf(String url, String query) {
    if (query.isEmpty()) {
      return url;
    }
    int fragment = url.indexOf('#') < 0 ? url.length() : url.indexOf('#');
    int mark = url.indexOf('?', 0, fragment);
    var location = new StringBuilder().append(url, 0, fragment);
    if (mark != fragment - 1) {
      location.append(mark < 0 ? '?' : '&');
    }
    for (int i = 0; i < query.length(); i++) {
      char next = query.charAt(i);
      // No browser sends these, and a header or a query cannot hold them.
      if (next <= ' ' || next == '#' || next == 0x7f) {
        location.append("%%%02X".formatted((int) next));
      } else {
        location.append(next);
      }
    }
    return location.append(url, fragment, url.length()).toString();
  }
}
