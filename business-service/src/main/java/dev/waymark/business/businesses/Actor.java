package dev.waymark.business.businesses;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Site;
import org.jspecify.annotations.Nullable;

/// Who is writing, and in which site.
public record Actor(SiteId site, long user, boolean isEditor) {
  /// Blocks.
  public static Actor of(Access access, @Nullable String siteInBody) {
    Site site = Futures.await(access.findSite(siteInBody));
    return new Actor(
        site.id(), access.caller().user(), Futures.await(access.has(Role.EDITOR, site)));
  }
}
