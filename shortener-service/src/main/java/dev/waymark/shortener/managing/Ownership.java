package dev.waymark.shortener.managing;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.shortener.links.Address;
import dev.waymark.shortener.links.Link;
import dev.waymark.shortener.links.Links;
import dev.waymark.shortener.links.ShortCode;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponseException;

/// Keeps a contributor to their own links. Every method blocks.
@Component
@InRole("create")
final class Ownership {
  private final Links links;

  Ownership(Links links) {
    this.links = links;
  }

  Link readable(Access access, String code, @Nullable String domain) {
    return find(access, Futures.await(access.findSite(null)), code, domain, Role.VIEWER);
  }

  Link changeable(
      Access access, @Nullable String siteInBody, String code, @Nullable String domain) {
    return find(access, Futures.await(access.findSite(siteInBody)), code, domain, Role.EDITOR);
  }

  /// Reads the parameter `domain`, which need no longer be one of the site's.
  static String domainOf(@Nullable String parameter) {
    return parameter == null || parameter.isEmpty()
        ? Address.ANY_HOST
        : Address.domainOf(parameter)
            .orElseThrow(() -> new InvalidInputException("domain", "must be a host name"));
  }

  static ErrorResponseException noSuchLink() {
    return Problems.refusal(
        HttpStatus.NOT_FOUND,
        "This site has no such link. One that has a domain is addressed with ?domain=");
  }

  private Link find(
      Access access, Site site, String code, @Nullable String domain, Role forOthers) {
    Link link =
        ShortCode.of(code)
            .flatMap(parsed -> links.find(new Address(site.id(), domainOf(domain), parsed)))
            .orElseThrow(Ownership::noSuchLink);
    if (link.owner() != access.caller().user() && !Futures.await(access.has(forOthers, site))) {
      throw Problems.refusal(
          HttpStatus.FORBIDDEN,
          "This link is someone else's, and a contributor has only their own");
    }
    return link;
  }
}
