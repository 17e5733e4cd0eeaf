package dev.waymark.search.html;

import org.jsoup.nodes.Entities;
import org.jsoup.parser.Parser;

/// Turns `&amp;` and its like into characters.
final class References {
  private static final int LONGEST_NAME = 32;

  private References() {}

  /// Looks plain names up itself, since jsoup sets up a whole parser for each text.
  static String resolve(String text, boolean inAttribute) {
    int ampersand = text.indexOf('&');
    if (ampersand < 0) {
      return text;
    }
    var resolved = new StringBuilder(text.length());
    int done = 0;
    for (; ampersand >= 0; ampersand = text.indexOf('&', done)) {
      int semicolon =
          text.indexOf(';', ampersand, Math.min(text.length(), ampersand + LONGEST_NAME));
      String named =
          semicolon < 0 ? "" : Entities.getByName(text.substring(ampersand + 1, semicolon));
      if (named.isEmpty()) {
        return resolved
            .append(Parser.unescapeEntities(text.substring(done), inAttribute))
            .toString();
      }
      resolved.append(text, done, ampersand).append(named);
      done = semicolon + 1;
    }
    return resolved.append(text, done, text.length()).toString();
  }
}
