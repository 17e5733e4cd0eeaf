package dev.waymark.e2e.deploy;

import dev.waymark.launcher.process.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/// A way to run Waymark in containers.
public interface Deployment {

  List<Container> services();

  /// Spring would ignore a variable whose name is misspelt. This gives those of Waymark's that are
  /// not in the manual, which another test holds to the code.
  default List<String> unknownVariables() throws IOException {
    String manual = Files.readString(Checkout.root().resolve("docs/settings.md")).replace("-", "");
    return services().stream()
        .flatMap(service -> service.environment().keySet().stream())
        .filter(name -> name.matches("WAYMARK_(?!SERVICES_).*"))
        .filter(
            name -> !manual.contains("| `" + name.toLowerCase(Locale.ROOT).replace('_', '.') + "`"))
        .distinct()
        .toList();
  }

  /// The value of a variable in the services that are given it.
  default Optional<String> setting(String variable) {
    return services().stream()
        .map(service -> service.environment().get(variable))
        .filter(Objects::nonNull)
        .findFirst();
  }

  /// The service's container or the server that answers at a host and port. A server goes by its
  /// name in `waymark status`, or `object-store`.
  List<String> answering(String host, int port);
}
