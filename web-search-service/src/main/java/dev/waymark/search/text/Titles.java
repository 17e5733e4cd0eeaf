package dev.waymark.search.text;

import java.util.List;
import java.util.regex.Pattern;

/// What a title calls its page.
public final class Titles {
  private static final Pattern SEPARATOR =
      Pattern.compile(" (?:[-|–—·•»/]|::) | ?\\((?=[^()]*\\)$)|\\)$");
  private static final Pattern SECTION_NUMBER =
      Pattern.compile("^(?:\\w{1,3}\\.)(?:\\d{1,3}\\.?){0,6} ");

  private Titles() {}

  /// `2.1. Tents | Shop` has the parts `Tents` and `Shop`, as has `Tents (Shop)`.
  public static List<String> partsOf(String title) {
    return SEPARATOR
        .splitAsStream(title)
        .map(Titles::unnumbered)
        .filter(part -> !part.isBlank())
        .toList();
  }

  private static String unnumbered(String part) {
    return SECTION_NUMBER
        .matcher(part)
        .replaceFirst(found ->
            found.group().chars().anyMatch(Character::isDigit)
                    && !found.group().matches("\\d+\\.\\d+ ")
                ? ""
                : "$0");
  }
}
