package dev.waymark.search.repository;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/// Where a page's record is: a gzip member within a WARC file.
public record Location(long object, int offset, int length) {
  /// Null for a row of `page` that has no record.
  static @Nullable Location of(ResultSet row) throws SQLException {
    long object = row.getLong("object_id");
    return object == 0
        ? null
        : new Location(object, row.getInt("record_offset"), row.getInt("record_length"));
  }
}
