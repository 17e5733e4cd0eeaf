package dev.waymark.shortener.links;

import dev.waymark.common.urls.WebUrl;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.ShortLinkPaths;
import dev.waymark.common.web.requests.PublicAddress;
import dev.waymark.common.web.requests.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/// Where this shortener's links are, as far as one request can tell.
public final class ShortUrls {
  private static final int MAX_DESTINATION_LENGTH = 8192;
  private static final Set<Integer> USUAL_PORTS = Set.of(80, 443);

  private final String base;
  private final String domainScheme;
  private final Directory directory;

  @Component
  public static final class Factory {
    private final PublicAddress gateway;
    private final Directory directory;

    Factory(PublicAddress gateway, Directory directory) {
      this.gateway = gateway;
      this.directory = directory;
    }

    public ShortUrls at(@Nullable String host) {
      boolean withoutTls = gateway.publicUrl() != null && gateway.publicUrl().startsWith("http:");
      return new ShortUrls(
          gateway.baseUrl(host) + ShortLinkPaths.PREFIX,
          withoutTls ? "http://" : "https://",
          directory);
    }
  }

  private ShortUrls(String base, String domainScheme, Directory directory) {
    this.base = base;
    this.domainScheme = domainScheme;
    this.directory = directory;
  }

  public String of(Address address) {
    return (address.hasDomain()
            ? domainScheme
                + address.domain()
                + (Address.needsPrefix(address.code()) ? ShortLinkPaths.PREFIX : "/")
            : base)
        + address.code().encoded();
  }

  /// Reads the `url` of a request's body.
  public String destination(Value value) {
    if (!value.json().isString()) {
      throw value.invalid("must be text");
    }
    return destination(
        value.json().stringValue(),
        reason -> {
          throw value.invalid(reason);
        });
  }

  /// The URL as the URL Standard serialises it, if a link may lead there.
  ///
  /// @param refusal is told why not, in words that complete a sentence about the URL
  public String destination(String text, Consumer<String> refusal) {
    Optional<WebUrl> url =
        text.length() > MAX_DESTINATION_LENGTH ? Optional.empty() : WebUrl.parse(text);
    String href = url.map(WebUrl::href).orElse(text);
    if (href.length() > MAX_DESTINATION_LENGTH) {
      refusal.accept(
          "must have at most "
              + MAX_DESTINATION_LENGTH
              + " characters, once it is percent-encoded");
    } else if (url.isEmpty()) {
      refusal.accept("must be an absolute http or https URL");
    } else if (isHere(url.get())) {
      refusal.accept("must not be on this shortener");
    }
    return href;
  }

  /// The gateway may share its host with a website, whose pages are good destinations.
  private boolean isHere(WebUrl url) {
    return directory.knownAt(url.host()) != null
        || (ShortCode.decode(url.path()).contains(ShortLinkPaths.PREFIX)
            && WebUrl.parse(base).filter(own -> isUnder(url, own)).isPresent());
  }

  private static boolean isUnder(WebUrl url, WebUrl own) {
    return machineOf(url).equals(machineOf(own))
        && (url.port() == own.port() || USUAL_PORTS.containsAll(List.of(url.port(), own.port())))
        && ShortCode.decode(url.path()).startsWith(own.path());
  }

  private static String machineOf(WebUrl url) {
    String host = StringUtils.trimTrailingCharacter(url.host(), '.');
    return host.equals("localhost") ? "127.0.0.1" : host;
  }
}
