package dev.waymark.account.sites;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.waymark.common.database.Columns;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Property;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/// A site as the API shows it.
///
/// @param apiSecret is there only for editors and admins
record SiteView(
    @JsonIgnore int id,
    String name,
    String propertyId,
    String measurementId,
    @Nullable String apiSecret,
    @JsonUnwrapped SiteOptions options,
    Instant createdAt) {
  /// Reads a row of `site`.
  static SiteView read(ResultSet row, boolean withSecret) throws SQLException {
    return new SiteView(
        row.getInt("id"),
        row.getString("name"),
        Property.idOf(new SiteId(row.getInt("id"))),
        row.getString("measurement_id"),
        withSecret ? row.getString("api_secret") : null,
        SiteOptions.read(row),
        Columns.instant(row, "created_at"));
  }

  /// Spring logs answers at its debug level.
  @Override
  public String toString() {
    return "Site " + name;
  }
}
