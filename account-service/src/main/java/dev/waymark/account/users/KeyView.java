package dev.waymark.account.users;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/// @param key is there only in the answer that creates it
record KeyView(
    long id, long userId, @Nullable String name, Instant createdAt, @Nullable String key) {
  KeyView revealing(String key) {
    return new KeyView(id, userId, name, createdAt, key);
  }

  /// Spring logs answers at its debug level.
  @Override
  public String toString() {
    return "Key " + id;
  }
}
