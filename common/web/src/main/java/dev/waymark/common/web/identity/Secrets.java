package dev.waymark.common.web.identity;

import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/// The secrets that all services share. Neither has a default.
///
/// @param identitySecret the first signs the caller's identity between services, and all are
///   accepted, so that services can change over one at a time
/// @param hashKey turns clients into hashes; it is permanent
@ConfigurationProperties("waymark.security")
public record Secrets(@DefaultValue List<String> identitySecret, @DefaultValue("") String hashKey) {
  private static final int MIN_LENGTH = 32;

  /// Checked here because Bean Validation would print the rejected secret.
  public Secrets {
    identitySecret = List.copyOf(identitySecret);
    if (identitySecret.isEmpty()
        || identitySecret.stream().anyMatch(secret -> secret.length() < MIN_LENGTH)
        || hashKey.length() < MIN_LENGTH) {
      throw new IllegalArgumentException(
          "waymark.security.hash-key, and each of the values that commas separate in .identity-secret, need 32 or more random characters");
    }
  }

  @Override
  public String toString() {
    return "Secrets[hidden]";
  }
}
