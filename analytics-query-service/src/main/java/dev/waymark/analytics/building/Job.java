package dev.waymark.analytics.building;

import dev.waymark.analytics.cubes.Cube;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.analytics.store.Snapshot;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Site;
import java.util.List;
import java.util.Set;

/// What one piece of work on a site has to hand, while it holds the site's lock.
///
/// @param cubes those that the site's days should have
record Job(Site site, Snapshot snapshot, List<Cube> cubes, Workspace workspace) {
  SiteId id() {
    return site.id();
  }

  Set<String> keyEvents() {
    return site.property().keyEvents();
  }
}
