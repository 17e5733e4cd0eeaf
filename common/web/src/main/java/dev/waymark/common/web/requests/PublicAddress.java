package dev.waymark.common.web.requests;

import dev.waymark.common.failure.InvalidInputException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.StringUtils;
import org.springframework.validation.annotation.Validated;

/// Where browsers reach the gateway.
@Validated
@ConfigurationProperties("waymark")
public record PublicAddress(
    @jakarta.validation.constraints.Pattern(
            regexp = "https?://[^\\s?#{}]+",
            message = "must be like https://waymark.example")
        @Nullable String publicUrl) {
  private static final Pattern HOST =
      Pattern.compile("([\\w.-]{1,253}|\\[[\\p{XDigit}:.]{2,45}])(:\\d{1,5})?");

  /// The setting, or without it plain HTTP to the host that a request names. It has no final slash.
  public String baseUrl(@Nullable String host) {
    if (publicUrl != null) {
      return StringUtils.trimTrailingCharacter(publicUrl, '/');
    }
    if (host == null || !HOST.matcher(host).matches()) {
      throw new InvalidInputException("Host", "must be a host name or address, and perhaps a port");
    }
    return "http://" + host;
  }
}
