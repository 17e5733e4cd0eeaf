package dev.waymark.geo.search;

import dev.waymark.common.places.geometry.GeoPoint;
import dev.waymark.common.places.geometry.Geohash;
import java.time.Instant;
import java.util.List;

/// A search near a point.
///
/// @param time at which it matters whether a business is open
public record Query(
    GeoPoint centre,
    double radiusMeters,
    Sort sort,
    Filters filters,
    Instant time,
    int offset,
    int size,
    boolean explain) {
  private static final double MOST_FOR_FINEST = 5_000;

  /// Passed only towards the poles, where cells are slivers.
  private static final int MANY_CELLS = 64;

  public enum Sort {
    BEST,
    DISTANCE,
    RATING
  }

  /// Larger cells would load much that lies outside the circle, and smaller ones be many lookups.
  public List<Geohash> cells() {
    if (radiusMeters <= MOST_FOR_FINEST) {
      List<Geohash> fine = Geohash.covering(centre, radiusMeters, Geohash.FINEST);
      if (fine.size() <= MANY_CELLS) {
        return fine;
      }
    }
    return Geohash.covering(centre, radiusMeters, Geohash.COARSEST);
  }
}
