package dev.waymark.search.content;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// What `X-Robots-Tag` headers and `robots` meta elements forbid.
public record RobotTags(boolean index, boolean follow) {
  /// The name that this crawler goes by, in lower case.
  public static final String NAME = "waymark";

  private static final Pattern ADDRESSEE =
      Pattern.compile("(?!max-|unavailable_after)([\\w-]+):(.*)");

  /// @param values each a list of rules; `otherbot:` makes the rest of one another crawler's
  static RobotTags of(List<String> values) {
    var rules = new HashSet<String>();
    for (String value : values) {
      boolean applies = true;
      for (String rule : value.toLowerCase(Locale.ROOT).split(",", -1)) {
        Matcher addressed = ADDRESSEE.matcher(rule.strip());
        if (addressed.matches()) {
          applies = addressed.group(1).equals(NAME);
        }
        if (applies) {
          rules.addAll(
              List.of((addressed.matches() ? addressed.group(2) : rule).split("[\\s;]+", -1)));
        }
      }
    }
    return new RobotTags(
        !rules.contains("none") && !rules.contains("noindex"),
        !rules.contains("none") && !rules.contains("nofollow"));
  }
}
