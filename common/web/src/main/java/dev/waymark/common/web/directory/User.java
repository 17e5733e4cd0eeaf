package dev.waymark.common.web.directory;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.site.SiteId;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;

/// What other services know of a user.
///
/// @param keyHashes [#hashOfKey] of each of their keys
/// @param roles by the number of the site's id
public record User(long id, boolean admin, Set<String> keyHashes, Map<Integer, SiteRole> roles) {
  /// Whoever holds the key in `waymark.security.admin-key`. It is stored nowhere, so that key works
  /// before there are any accounts.
  public static final User OPERATOR = new User(0, true, Set.of(), Map.of());

  public User {
    keyHashes = Set.copyOf(keyHashes);
    roles = Map.copyOf(roles);
  }

  /// SHA-256, in hexadecimal. A key is 256 random bits, so salt or a slow hash would add nothing.
  public static String hashOfKey(String key) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(key.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }

  public boolean has(SiteRole role, SiteId site) {
    SiteRole held = roles.get(site.value());
    return admin || (held != null && held.includes(role));
  }

  public boolean hasAnywhere(SiteRole role) {
    return admin || roles.values().stream().anyMatch(held -> held.includes(role));
  }
}
