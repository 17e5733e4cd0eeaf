package dev.waymark.common.web;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// What every service is told about itself and the others.
///
/// @param services the base URLs of each service's instances, by the service's name
@Validated
@ConfigurationProperties("waymark")
public record PlatformSettings(
    @NotBlank String instance,
    @NotNull Path dataDir,
    @DefaultValue Map<String, List<URI>> services) {

  public List<URI> instancesOf(String service) {
    List<URI> urls = services.getOrDefault(service, List.of());
    if (urls.isEmpty()) {
      throw new IllegalStateException("Set waymark.services." + service + " to that service's URL");
    }
    return urls;
  }
}
