package dev.waymark.common.site;

/// Identifies a site in stored data and records. Unlike a site's name, an id is never reused.
public record SiteId(int value) {
  /// The id of the site `default` that exists from the first start.
  public static final SiteId DEFAULT = new SiteId(1);

  public SiteId {
    if (value < 1) {
      throw new IllegalArgumentException("A site id is positive, not " + value);
    }
  }
}
