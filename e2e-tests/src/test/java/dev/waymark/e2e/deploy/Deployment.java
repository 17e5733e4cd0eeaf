package dev.waymark.e2e.deploy;

import java.util.List;
import java.util.Objects;

/// A way to run Waymark in containers.
public interface Deployment {

  List<Container> services();

  /// The value of a variable in the services that are given it.
  default String setting(String variable) {
    return services().stream()
        .map(service -> service.environment().get(variable))
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow();
  }

  /// The service's container or the server that answers at a host and port. A server goes by its
  /// name in `waymark status`, or `object-store`.
  List<String> answering(String host, int port);
}
