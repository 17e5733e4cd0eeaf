package dev.waymark.account.users;

import dev.waymark.common.database.Columns;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/// @param key is there only in the answer that creates it
record KeyView(
    long id, long userId, @Nullable String name, Instant createdAt, @Nullable String key) {
  /// Reads a row of `api_key`.
  static KeyView read(ResultSet row) throws SQLException {
    return new KeyView(
        row.getLong("id"),
        row.getLong("user_id"),
        row.getString("name"),
        Columns.instant(row, "created_at"),
        null);
  }

  KeyView revealing(String key) {
    return new KeyView(id, userId, name, createdAt, key);
  }

  /// Spring logs answers at its debug level.
  @Override
  public String toString() {
    return "Key " + id;
  }
}
