package dev.waymark.common.web.identity;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/// The secrets that all services share. Neither has a default.
///
/// @param identitySecret signs the caller's identity between services; it may be replaced
/// @param hashKey turns clients into hashes; it is permanent
@ConfigurationProperties("waymark.security")
public record Secrets(@DefaultValue("") String identitySecret, @DefaultValue("") String hashKey) {
  private static final int MIN_LENGTH = 32;

  /// Checked here because Bean Validation would print the rejected secret.
  public Secrets {
    if (identitySecret.length() < MIN_LENGTH || hashKey.length() < MIN_LENGTH) {
      throw new IllegalArgumentException(
          "waymark.security.identity-secret and .hash-key need 32 or more random characters each");
    }
  }

  @Override
  public String toString() {
    return "Secrets[hidden]";
  }
}
