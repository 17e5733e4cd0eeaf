package dev.waymark.common.places.published;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;

/// A business as anyone may see it, but for its images, whose URLs depend on the request.
///
/// @param externalId its owner's own id for it, from an import
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Business(
    long id,
    @Nullable String externalId,
    @JsonUnwrapped Details details,
    Instant createdAt,
    Instant updatedAt) {
  /// Reads a row of `published_business_v1`, or of the table behind it.
  public static Business read(ResultSet row) throws SQLException {
    return new Business(
        row.getLong("id"),
        row.getString("external_id"),
        Details.read(row),
        row.getObject("created_at", OffsetDateTime.class).toInstant(),
        row.getObject("updated_at", OffsetDateTime.class).toInstant());
  }
}
