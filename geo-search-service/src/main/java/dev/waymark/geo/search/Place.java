package dev.waymark.geo.search;

import dev.waymark.common.places.geometry.GeoPoint;
import dev.waymark.common.places.hours.OpeningHours;
import dev.waymark.common.places.published.Status;
import java.time.ZoneId;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/// What filtering and ranking need of a business.
///
/// @param rating [#UNRATED] if it has none
/// @param type and `words` are folded, as [Filters] has them
/// @param zone null for the site's
public record Place(
    long id,
    int version,
    GeoPoint position,
    double rating,
    int votes,
    Status status,
    String type,
    String words,
    OpeningHours hours,
    @Nullable ZoneId zone) {
  public static final double UNRATED = -1;

  /// `ZoneId.of` makes a new object each time, and a cell would hold one for each row.
  private static final Map<String, ZoneId> ZONES = new ConcurrentHashMap<>();

  /// Null for an empty name.
  public static @Nullable ZoneId zoneOf(String name) {
    return name.isEmpty() ? null : ZONES.computeIfAbsent(name, ZoneId::of);
  }
}
