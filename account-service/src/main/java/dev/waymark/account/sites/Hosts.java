package dev.waymark.account.sites;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.urls.WebHost;
import dev.waymark.common.web.requests.Value;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/// Spells origins and host names as browsers do in `Origin` and `Host`, so that comparing them is
/// comparing text.
final class Hosts {
  private static final int MAX_LENGTH = 300;
  private static final int MAX_PORT = 65_535;
  private static final Map<String, Integer> DEFAULT_PORTS = Map.of("http", 80, "https", 443);
  private static final Pattern ORIGIN =
      Pattern.compile(
          "(?<scheme>(?i)https?)://(?<host>\\[[\\p{XDigit}:.]+]|[^:/]+)(:(?<port>\\d{1,5}))?/?");
  private static final Pattern DOMAIN =
      Pattern.compile("(?=.{1,253}\\.?$)([a-z0-9_-]{1,63}\\.)*[a-z0-9_-]{1,63}\\.?");
  private static final Pattern ADDRESS = Pattern.compile("\\[.*|[\\d.]*\\d");

  private Hosts() {}

  static String origin(Value value) {
    Supplier<InvalidInputException> refusal =
        () ->
            value.invalid(
                "must be like https://shop.example or http://localhost:3000, with no path or wildcard");
    Matcher parts = ORIGIN.matcher(value.text(MAX_LENGTH));
    if (!parts.matches()) {
      throw refusal.get();
    }
    String scheme = parts.group("scheme").toLowerCase(Locale.ROOT);
    int defaultPort = requireNonNull(DEFAULT_PORTS.get(scheme));
    int port = parts.group("port") == null ? defaultPort : Integer.parseInt(parts.group("port"));
    if (port == 0 || port > MAX_PORT) {
      throw value.invalid("must have a port from 1 to " + MAX_PORT);
    }
    return scheme
        + "://"
        + host(parts.group("host")).orElseThrow(refusal)
        + (port == defaultPort ? "" : ":" + port);
  }

  /// Without a final dot, so that two sites cannot each have one spelling of a domain.
  static String domain(Value value) {
    return asciiDomain(value.text(MAX_LENGTH))
        .map(domain -> domain.replaceFirst("\\.$", ""))
        .orElseThrow(() ->
            value.invalid("must be a host name like go.example.com, with no scheme, port or path"));
  }

  /// An IPv4 address must be in its plain form, since any other is likelier a mistake.
  private static Optional<String> host(String text) {
    return ADDRESS.matcher(text).matches()
        ? WebHost.parse(text).filter(host -> host.startsWith("[") || host.equals(text))
        : asciiDomain(text);
  }

  private static Optional<String> asciiDomain(String text) {
    return WebHost.name(text).filter(DOMAIN.asMatchPredicate());
  }
}
