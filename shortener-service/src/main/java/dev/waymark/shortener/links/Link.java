package dev.waymark.shortener.links;

import dev.waymark.common.database.Columns;
import dev.waymark.common.site.SiteId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;

/// A link that has not been deleted.
public record Link(
    long id, Address address, long owner, Content content, Instant createdAt, long visits) {
  /// The name of the cache of links and of its outbox, whose keys are codes.
  public static final String CACHE = "links";

  /// Reads a row of `counted_link`.
  public static Link read(ResultSet row) throws SQLException {
    return new Link(
        row.getLong("id"),
        addressIn(row),
        row.getLong("owner_id"),
        new Content(
            row.getString("url"),
            row.getString("title"),
            Columns.texts(row, "tags"),
            Columns.instantOrNull(row, "expires_at"),
            row.getObject("max_visits", Integer.class)),
        Columns.instant(row, "created_at"),
        row.getLong("visits"));
  }

  public static Address addressIn(ResultSet row) throws SQLException {
    return new Address(
        new SiteId(row.getInt("site_id")),
        row.getString("domain"),
        new ShortCode(row.getString("code")));
  }
}
