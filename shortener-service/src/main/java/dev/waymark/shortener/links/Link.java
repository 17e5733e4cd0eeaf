package dev.waymark.shortener.links;

import dev.waymark.common.site.SiteId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;

/// A link that has not been deleted.
public record Link(
    long id, Address address, long owner, Content content, Instant createdAt, long visits) {
  /// The name of the cache of links and of its outbox, whose keys are codes.
  public static final String CACHE = "links";

  /// Reads a row of `counted_link`.
  public static Link read(ResultSet row) throws SQLException {
    OffsetDateTime expiry = row.getObject("expires_at", OffsetDateTime.class);
    return new Link(
        row.getLong("id"),
        addressIn(row),
        row.getLong("owner_id"),
        new Content(
            row.getString("url"),
            row.getString("title"),
            List.of((String[]) row.getArray("tags").getArray()),
            expiry == null ? null : expiry.toInstant(),
            row.getObject("max_visits", Integer.class)),
        row.getObject("created_at", OffsetDateTime.class).toInstant(),
        row.getLong("visits"));
  }

  public static Address addressIn(ResultSet row) throws SQLException {
    return new Address(
        new SiteId(row.getInt("site_id")),
        row.getString("domain"),
        new ShortCode(row.getString("code")));
  }
}
