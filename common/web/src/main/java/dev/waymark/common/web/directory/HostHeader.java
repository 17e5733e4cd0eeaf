package dev.waymark.common.web.directory;

import io.netty.util.NetUtil;
import java.util.Locale;

/// Reads the `Host` of a request.
public final class HostHeader {
  private HostHeader() {}

  /// Spelled as a site's short domains are: in lower case, without a port or a final dot.
  public static String domainOf(String host) {
    int colon = host.indexOf(':');
    String name = colon < 0 ? host : host.substring(0, colon);
    return (name.endsWith(".") ? name.substring(0, name.length() - 1) : name)
        .toLowerCase(Locale.ROOT);
  }

  /// False for an address, which no site can have among its short domains.
  static boolean mayBeShortDomain(String host) {
    return !host.isEmpty() && !host.startsWith("[") && !NetUtil.isValidIpV4Address(domainOf(host));
  }
}
