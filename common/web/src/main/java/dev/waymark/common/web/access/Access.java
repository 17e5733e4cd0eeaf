package dev.waymark.common.web.access;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.Entries;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.directory.User;
import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.problems.Problems;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/// A route's parameter for the caller, and its only way to a site: it gives none for which the
/// caller lacks the route's role.
public final class Access {
  private final Supplier<Directory> directory;
  private final Caller caller;
  private final Role required;
  private final @Nullable String siteInQuery;
  private final @Nullable String origin;

  /// @param origin of the page that made the request, if that is not the gateway's own
  public Access(
      Supplier<Directory> directory,
      Caller caller,
      Role required,
      @Nullable String siteInQuery,
      @Nullable String origin) {
    this.directory = directory;
    this.caller = caller;
    this.required = required;
    this.siteInQuery = siteInQuery;
    this.origin = origin;
  }

  public Caller caller() {
    return caller;
  }

  /// Refuses whoever can be refused before the body, which may name the site, is read.
  CompletableFuture<?> admit() {
    if (required != Role.ANYONE && caller.kind() == Caller.Kind.VISITOR) {
      throw Problems.keyRequired();
    }
    if ((required == Role.SERVICE) != (caller.kind() == Caller.Kind.SERVICE)) {
      throw Problems.refusal(
          HttpStatus.FORBIDDEN, "Keys are for the public API, and services for the internal one");
    }
    if (required == Role.ANYONE || required == Role.SERVICE) {
      return CompletableFuture.completedFuture(caller);
    }
    return directory
        .get()
        .decide(entries ->
            demand(required, entries, siteInQuery == null ? null : entries.site(siteInQuery)));
  }

  /// The site that the query string names. Blocks.
  public SiteId site() {
    return Futures.await(findSite(null)).id();
  }

  /// The site that the body or the query string names.
  public CompletableFuture<Site> findSite(@Nullable String siteInBody) {
    if (siteInBody != null && siteInQuery != null && !siteInBody.equals(siteInQuery)) {
      throw new InvalidInputException("site", "differs between the query string and the body");
    }
    return find(entries -> entries.site(siteInBody != null ? siteInBody : siteInQuery));
  }

  /// The site with a property id or a measurement id.
  public CompletableFuture<Site> findProperty(String id) {
    return find(entries -> entries.siteOfProperty(id));
  }

  private CompletableFuture<Site> find(Function<Entries, Site> lookup) {
    return directory
        .get()
        .decide(entries -> {
          Site site = lookup.apply(entries).checkOrigin(origin);
          if (required != Role.ANYONE) {
            demand(required, entries, site);
          }
          return site;
        });
  }

  /// Whether the caller has a role beyond the route's. In an outage, whether they last had it.
  public CompletableFuture<Boolean> has(Role role, Site site) {
    return caller.kind() == Caller.Kind.USER
        ? directory
            .get()
            .decide(entries -> demand(role, entries, site))
            .handle((_, refusal) -> refusal == null)
        : CompletableFuture.completedFuture(false);
  }

  /// Unlike [#has], this takes a no from what was last heard, without asking again.
  public boolean isAdmin() {
    return caller.kind() == Caller.Kind.USER
        && Futures.await(directory.get().decide(entries -> entries.user(caller.user()).admin()));
  }

  /// The only owner whose things the caller may see, or null for everyone's. Blocks.
  public @Nullable Long visibleOwner(Site site) {
    return Futures.await(has(Role.VIEWER, site)) ? null : caller.user();
  }

  private User demand(Role role, Entries entries, @Nullable Site site) {
    if (caller.kind() != Caller.Kind.USER) {
      throw Problems.keyRequired();
    }
    User user = entries.user(caller.user());
    if (!role.isHeldBy(user, site == null ? null : site.id())) {
      String where = site == null || role == Role.ADMIN ? "" : " on the site '" + site.name() + "'";
      throw Problems.refusal(
          HttpStatus.FORBIDDEN,
          "This needs the role " + role.name().toLowerCase(Locale.ROOT) + where);
    }
    return user;
  }
}
