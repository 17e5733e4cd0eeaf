package dev.waymark.gateway.forwarding;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.web.calls.Instances;
import dev.waymark.common.web.calls.ServiceAddresses;
import dev.waymark.common.web.calls.ServiceCalls;
import dev.waymark.gateway.api.Api;
import dev.waymark.gateway.api.Operation;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/// Each service's instances. Both ways of forwarding share them, and so what is known of their
/// health.
@Component
final class Upstreams {
  private final Map<String, Instances> byService;

  Upstreams(Api api, ServiceAddresses addresses, ServiceCalls calls) {
    byService =
        api.operations().stream()
            .map(Operation::service)
            .distinct()
            .filter(service -> !service.equals(Operation.GATEWAY))
            .collect(
                Collectors.toUnmodifiableMap(
                    service -> service,
                    service -> new Instances(addresses.instancesOf(service), calls)));
  }

  Instances of(Operation operation) {
    return requireNonNull(byService.get(operation.service()));
  }

  static UnavailableException outage(Operation operation, Throwable cause) {
    String outcome = operation.isRead() ? "" : ", so the request may or may not have taken effect";
    return new UnavailableException(operation.service() + " did not answer" + outcome, cause);
  }
}
