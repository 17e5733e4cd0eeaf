package dev.waymark.account.users;

import dev.waymark.common.database.Columns;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

public record UserView(
    long id, String name, String email, @Nullable String phone, boolean admin, Instant createdAt) {
  /// Reads a row of `user_account`.
  static UserView read(ResultSet row) throws SQLException {
    return new UserView(
        row.getLong("id"),
        row.getString("name"),
        row.getString("email"),
        row.getString("phone"),
        row.getBoolean("admin"),
        Columns.instant(row, "created_at"));
  }
}
