package dev.waymark.common.places.geometry;

/// A point on a sphere of the Earth's mean radius, in degrees.
public record GeoPoint(double latitude, double longitude) {
  public static final double EARTH_RADIUS_METERS = 6_371_008.8;
  public static final int MAX_LATITUDE = 90;
  public static final int MAX_LONGITUDE = 180;

  public GeoPoint {
    if (!(Math.abs(latitude) <= MAX_LATITUDE && Math.abs(longitude) <= MAX_LONGITUDE)) {
      throw new IllegalArgumentException("Not on the globe: " + latitude + ", " + longitude);
    }
  }
}
