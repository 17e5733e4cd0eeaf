package dev.waymark.common.web.access;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/// A controller's parameter for the caller, and its only way to a site.
public final class Access {
  private static final String DEFAULT_SITE = "default";

  private final Caller caller;
  private final @Nullable String siteInQuery;

  Access(Caller caller, @Nullable String siteInQuery) {
    this.caller = caller;
    this.siteInQuery = siteInQuery;
  }

  public Caller caller() {
    return caller;
  }

  /// The site that the query string names.
  public SiteId site() {
    return site(null);
  }

  /// The site that the body or the query string names.
  public SiteId site(@Nullable String siteInBody) {
    String name = siteInBody != null ? siteInBody : requireNonNullElse(siteInQuery, DEFAULT_SITE);
    if (!name.equals(DEFAULT_SITE)) {
      throw Problems.refusal(HttpStatus.NOT_FOUND, "There is no site named '" + name + "'");
    }
    return SiteId.DEFAULT;
  }

  public boolean has(Role role, SiteId site) {
    return role == Role.ANYONE || caller.kind() == Caller.Kind.ADMIN;
  }
}
