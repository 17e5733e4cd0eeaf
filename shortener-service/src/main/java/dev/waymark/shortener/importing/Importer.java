package dev.waymark.shortener.importing;

import dev.waymark.common.site.SiteId;

/// Who is importing, and where to.
///
/// @param user becomes the owner of the new links
record Importer(SiteId site, long user, boolean isAdmin) {}
