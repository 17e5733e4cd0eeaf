package dev.waymark.common.web.calls;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.net.URI;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/// Where the other services are.
///
/// @param services the base URLs of each service's instances, by the service's name. Those of a
///   role that runs apart are under the name and the role: `shortener-service-redirect`.
@ConfigurationProperties("waymark")
public record ServiceAddresses(@DefaultValue Map<String, List<URI>> services) {
  /// A name in an environment variable has `_` for `-`, and Spring reads that as a dot.
  public ServiceAddresses {
    services =
        services.entrySet().stream()
            .collect(
                toUnmodifiableMap(entry -> entry.getKey().replace('.', '-'), Map.Entry::getValue));
  }

  public boolean has(String service, String role) {
    return services.containsKey(nameOf(service, role));
  }

  public List<URI> instancesOf(String service, @Nullable String role) {
    return instancesOf(nameOf(service, role));
  }

  public List<URI> instancesOf(String service) {
    List<URI> urls = services.getOrDefault(service, List.of());
    if (urls.isEmpty()) {
      throw new IllegalStateException("Set waymark.services." + service + " to that service's URL");
    }
    return urls;
  }

  private String nameOf(String service, @Nullable String role) {
    String apart = service + "-" + role;
    return role != null && services.containsKey(apart) ? apart : service;
  }
}
