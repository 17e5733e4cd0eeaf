package dev.waymark.common.web.directory;

/// What a member may do in one site.
public enum SiteRole {
  /// Reads the site's private data.
  VIEWER,
  /// Creates businesses and links, and sees and changes only their own.
  CONTRIBUTOR,
  /// Does everything that the other two do, to everything in the site.
  EDITOR;

  public boolean includes(SiteRole other) {
    return this == other || this == EDITOR;
  }
}
