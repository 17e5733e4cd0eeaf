package dev.waymark.common.web.directory;

/// Which requests may be for a short link: those under `/url/` on any host, and on a short domain
/// all but the API's.
public final class ShortLinkPaths {
  public static final String PREFIX = "/url/";

  private ShortLinkPaths() {}

  /// True also for a host that could be a short domain, and is not.
  public static boolean mayBeLink(String method, String host, String path) {
    return (method.equals("GET") || method.equals("HEAD"))
        && (path.startsWith(PREFIX)
            || (path.startsWith("/")
                && !path.startsWith("/api/v1/")
                && HostHeader.mayBeShortDomain(host)));
  }
}
