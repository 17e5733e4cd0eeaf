package dev.waymark.geo.search;

import dev.waymark.common.places.geometry.GeoPoint;

/// A point in space, in metres from the Earth's centre. The straight line between two points grows
/// with their great-circle distance, needs no trigonometry, and knows no poles and no date line.
record Vector(double x, double y, double z) {
  private static final double RADIUS = GeoPoint.EARTH_RADIUS_METERS;

  /// Axes that point east, north and up at some place. Points near it lie almost in a plane of
  /// theirs, so that boxes around them are tight.
  record Frame(GeoPoint origin, Vector east, Vector north, Vector up) {
    static Frame at(GeoPoint origin) {
      double latitude = Math.toRadians(origin.latitude());
      double longitude = Math.toRadians(origin.longitude());
      return new Frame(
          origin,
          direction(0, longitude + Math.PI / 2),
          direction(latitude + Math.PI / 2, longitude),
          direction(latitude, longitude));
    }

    Vector express(Vector point) {
      return new Vector(point.dot(east), point.dot(north), point.dot(up));
    }
  }

  static Vector of(GeoPoint point) {
    Vector unit = direction(Math.toRadians(point.latitude()), Math.toRadians(point.longitude()));
    return new Vector(RADIUS * unit.x, RADIUS * unit.y, RADIUS * unit.z);
  }

  /// The square of the straight line that spans a great-circle distance.
  static double squaredChord(double meters) {
    double chord = 2 * RADIUS * Math.sin(meters / (2 * RADIUS));
    return chord * chord;
  }

  /// The reverse, rounded to millimetres so that equal distances tie. Two terms of the arc sine's
  /// series are right to a micrometre at 50 km.
  static double meters(double squaredChord) {
    return Math.rint(
            1000 * Math.sqrt(squaredChord) * (1 + squaredChord * (1 / (24 * RADIUS * RADIUS))))
        / 1000;
  }

  private static Vector direction(double latitude, double longitude) {
    double across = Math.cos(latitude);
    return new Vector(
        across * Math.cos(longitude), across * Math.sin(longitude), Math.sin(latitude));
  }

  private double dot(Vector other) {
    return x * other.x + y * other.y + z * other.z;
  }
}
