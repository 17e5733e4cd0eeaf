package dev.waymark.account.sites;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.web.calls.ServiceAddresses;
import dev.waymark.common.web.calls.ServiceCalls;
import dev.waymark.common.web.directory.Property;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;

/// Asks the analytics service, where there is one, about a site's events.
@Component
final class StoredEvents {
  private static final Duration TIMEOUT = Duration.ofSeconds(20);

  private final ServiceCalls calls;
  private final List<URI> urls;

  StoredEvents(ServiceCalls calls, ServiceAddresses addresses) {
    this.calls = calls;
    urls =
        addresses.has(Property.SERVICE, "build")
            ? addresses.instancesOf(Property.SERVICE, "build")
            : List.of();
  }

  /// Blocks.
  boolean existFor(int site) {
    if (urls.isEmpty()) {
      return false;
    }
    byte[] question = Integer.toString(site).getBytes(UTF_8);
    return Flux.fromIterable(urls)
        .concatMapDelayError(
            url -> calls.post(url.resolve(Property.HAS_EVENTS_PATH), question, TIMEOUT))
        .onErrorMap(cause ->
            new UnavailableException(
                Property.SERVICE + " cannot say whether the site has events", cause))
        .map(answer -> Boolean.parseBoolean(new String(answer, UTF_8)))
        .next()
        .blockOptional()
        .orElseThrow();
  }
}
