package dev.waymark.shortener.links;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.urls.WebHost;
import dev.waymark.common.web.directory.HostHeader;
import java.util.Optional;

/// Where a link is found.
///
/// @param domain one of the site's short domains, on which the code is unique; or [#ANY_HOST], and
///   then the code is unique across sites
public record Address(SiteId site, String domain, ShortCode code) {
  public static final String ANY_HOST = "";

  public boolean hasDomain() {
    return !domain.equals(ANY_HOST);
  }

  /// Whether a domain's visitors reach it by its code alone, or that path means something else.
  public static boolean needsPrefix(ShortCode code) {
    return code.text().startsWith("url/") || code.text().startsWith("api/v1/");
  }

  /// Spelled as sites spell theirs, if it is a host name at all.
  public static Optional<String> domainOf(String text) {
    return WebHost.name(text).map(HostHeader::domainOf);
  }
}
