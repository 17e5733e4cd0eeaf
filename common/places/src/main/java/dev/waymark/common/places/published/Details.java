package dev.waymark.common.places.published;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.waymark.common.places.geometry.GeoPoint;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/// What an owner states of a business.
///
/// @param timeZone of its opening hours; null for the site's
/// @param country whose public holidays it keeps: `DE`, or `DE-BE`
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Details(
    String name,
    @Nullable String description,
    double latitude,
    double longitude,
    @Nullable String type,
    Status status,
    @Nullable String address,
    @Nullable String phone,
    @Nullable String website,
    @Nullable Double rating,
    @Nullable Integer ratingCount,
    @Nullable String openingHours,
    @Nullable String timeZone,
    @Nullable String country) {
  public static final int MAX_RATING = 5;

  /// Reads a row of `published_business_v1`, or of the table behind it.
  public static Details read(ResultSet row) throws SQLException {
    return new Details(
        row.getString("name"),
        row.getString("description"),
        row.getDouble("latitude"),
        row.getDouble("longitude"),
        row.getString("type"),
        Status.valueOf(row.getString("status")),
        row.getString("address"),
        row.getString("phone"),
        row.getString("website"),
        row.getObject("rating", Double.class),
        row.getObject("rating_count", Integer.class),
        row.getString("opening_hours"),
        row.getString("time_zone"),
        row.getString("country"));
  }

  public GeoPoint position() {
    return new GeoPoint(latitude, longitude);
  }
}
