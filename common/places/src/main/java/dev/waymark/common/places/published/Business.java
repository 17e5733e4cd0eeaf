package dev.waymark.common.places.published;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.waymark.common.web.problems.Problems;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponseException;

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
  /// The `ETag` of a business at a version.
  public static String entityTagOf(int version) {
    return "\"" + version + "\"";
  }

  public static ErrorResponseException noSuch(long id) {
    return Problems.refusal(HttpStatus.NOT_FOUND, "This site has no business with the id " + id);
  }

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
