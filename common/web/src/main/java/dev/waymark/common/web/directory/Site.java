package dev.waymark.common.web.directory;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/// What other services know of a site.
///
/// @param origins whose pages may call its public endpoints, spelled as browsers send them;
///   anyone's may if there are none
/// @param searchUrl of its page of results, with [#SEARCH_TERMS] in it; null if none is known
/// @param blocklist the terms whose queries are neither suggested nor trending
/// @param shortDomains in lower-case ASCII; no other site has them
public record Site(
    SiteId id,
    String name,
    Set<String> origins,
    @Nullable String searchUrl,
    List<String> blocklist,
    ZoneId timeZone,
    Set<String> shortDomains,
    Property property) {
  public static final String DEFAULT_NAME = "default";

  /// Where a browser puts the query, in OpenSearch's URL templates.
  public static final String SEARCH_TERMS = "{searchTerms}";

  public Site {
    origins = Set.copyOf(origins);
    blocklist = List.copyOf(blocklist);
    shortDomains = Set.copyOf(shortDomains);
  }

  /// Returns this site, or refuses a request from a page whose origin it does not allow.
  public Site checkOrigin(@Nullable String origin) {
    if (origin != null && !origins.isEmpty() && !origins.contains(origin)) {
      throw Problems.refusal(
          HttpStatus.FORBIDDEN,
          "The site '" + name + "' does not list this page's origin in its origins");
    }
    return this;
  }
}
