package dev.waymark.common.web.access;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.SiteRole;
import dev.waymark.common.web.directory.User;
import org.jspecify.annotations.Nullable;

/// What a route asks of its caller.
public enum Role {
  ANYONE,
  /// Any valid key. The route itself decides what that user may see.
  USER,
  /// Any role on the site. The route itself keeps a contributor to their own.
  MEMBER,

  /// See [SiteRole#VIEWER].
  VIEWER,
  /// See [SiteRole#CONTRIBUTOR].
  CONTRIBUTOR,
  /// See [SiteRole#EDITOR].
  EDITOR,
  /// Has every role on every site, and manages accounts.
  ADMIN,
  /// Another part of Waymark. No key has this role.
  SERVICE;

  /// @param site null to ask whether there is any site for which the user has this role
  boolean isHeldBy(User user, @Nullable SiteId site) {
    return switch (this) {
      case ANYONE, USER -> true;
      case MEMBER -> VIEWER.isHeldBy(user, site) || CONTRIBUTOR.isHeldBy(user, site);
      case VIEWER -> holds(user, SiteRole.VIEWER, site);
      case CONTRIBUTOR -> holds(user, SiteRole.CONTRIBUTOR, site);
      case EDITOR -> holds(user, SiteRole.EDITOR, site);
      case ADMIN -> user.admin();
      case SERVICE -> false;
    };
  }

  private static boolean holds(User user, SiteRole role, @Nullable SiteId site) {
    return site == null ? user.hasAnywhere(role) : user.has(role, site);
  }
}
