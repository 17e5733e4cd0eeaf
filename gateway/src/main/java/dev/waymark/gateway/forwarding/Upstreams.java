package dev.waymark.gateway.forwarding;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.web.calls.Instances;
import dev.waymark.common.web.calls.ServiceAddresses;
import dev.waymark.common.web.calls.ServiceCalls;
import dev.waymark.gateway.api.Operation;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/// Each service's instances. Both ways of forwarding share them, and so what is known of their
/// health.
@Component
final class Upstreams {
  private final Map<List<URI>, Instances> byUrls = new ConcurrentHashMap<>();
  private final ServiceAddresses addresses;
  private final ServiceCalls calls;

  Upstreams(ServiceAddresses addresses, ServiceCalls calls) {
    this.addresses = addresses;
    this.calls = calls;
  }

  Instances of(Operation operation) {
    return byUrls.computeIfAbsent(
        addresses.instancesOf(operation.service(), operation.serviceRole()),
        urls -> new Instances(urls, calls));
  }

  static UnavailableException outage(Operation operation, Throwable cause) {
    String outcome = operation.isSafe() ? "" : ", so the request may or may not have taken effect";
    return new UnavailableException(operation.service() + " did not answer" + outcome, cause);
  }
}
