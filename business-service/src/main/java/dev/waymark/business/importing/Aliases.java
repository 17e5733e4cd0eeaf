package dev.waymark.business.importing;

import dev.waymark.common.places.published.Business;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// What an export writes in place of an id that would not lead the exporter back to its business.
final class Aliases {
  private static final Pattern GIVER = Pattern.compile("^(\\d+|site):");
  private static final Pattern OWN = Pattern.compile("waymark:(\\d{1,18})");

  private Aliases() {}

  /// For a business without an id it is made of Waymark's own. That means another business in
  /// another installation, and so matches only together with the name and the position.
  static String of(Business business, long owner, boolean curated) {
    return business.externalId() == null
        ? "waymark:" + business.id()
        : (curated ? "site" : owner) + ":" + business.externalId();
  }

  /// Waymark's own id, if the alias is made of one.
  static OptionalLong businessIn(String id) {
    Matcher own = OWN.matcher(id);
    return own.matches() ? OptionalLong.of(Long.parseLong(own.group(1))) : OptionalLong.empty();
  }

  /// The id behind an alias; any other as it is.
  static String unqualified(String id) {
    return GIVER.matcher(id).replaceFirst("");
  }
}
