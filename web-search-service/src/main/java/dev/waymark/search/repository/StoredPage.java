package dev.waymark.search.repository;

import dev.waymark.common.database.Columns;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/// A row of the document index, without its links.
///
/// @param location null for a URL that redirects
public record StoredPage(
    long id,
    String url,
    boolean imported,
    @Nullable String title,
    long checksum,
    Validators validators,
    @Nullable Location location,
    Instant storedAt) {
  static final String COLUMNS =
      "id, url, imported, title, checksum, etag, last_modified, object_id, record_offset, record_length, stored_at";

  static StoredPage of(ResultSet row, int unusedNumber) throws SQLException {
    return new StoredPage(
        row.getLong("id"),
        row.getString("url"),
        row.getBoolean("imported"),
        row.getString("title"),
        row.getLong("checksum"),
        new Validators(row.getString("etag"), row.getString("last_modified")),
        Location.of(row),
        Columns.instant(row, "stored_at"));
  }
}
