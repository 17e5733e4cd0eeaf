package dev.waymark.business.importing;

import dev.waymark.common.places.published.Business;
import java.util.regex.Pattern;

/// What an export writes in place of an id that would not lead the exporter back to its business.
final class Aliases {
  private static final Pattern GIVER = Pattern.compile("^(\\d+|site):");

  private Aliases() {}

  /// For a business without an id it is made of Waymark's own. That means another business in
  /// another installation, and so matches only together with the name and the position.
  static String of(Business business, long owner, boolean curated) {
    return business.externalId() == null
        ? "waymark:" + business.id()
        : (curated ? "site" : owner) + ":" + business.externalId();
  }

  /// The id behind an alias; any other as it is.
  static String unqualified(String id) {
    return GIVER.matcher(id).replaceFirst("");
  }
}
