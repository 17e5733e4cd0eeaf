package dev.waymark.common.places.geometry;

import java.util.ArrayList;
import java.util.List;

/// A cell of the geohash grid, by its place among those of its length.
///
/// At the equator a cell of length 4 is 39 by 20 km, and one of 5 is 4.9 km square. They narrow
/// towards the poles.
public record Geohash(int length, int column, int row) {
  public static final int COARSEST = 4;
  public static final int FINEST = 5;

  private static final String DIGITS = "0123456789bcdefghjkmnpqrstuvwxyz";
  private static final int BITS_PER_DIGIT = 5;

  /// About a centimetre, which is far more than any rounding here.
  private static final double MARGIN_DEGREES = 1e-7;

  public static Geohash of(GeoPoint point, int length) {
    return new Geohash(
        length,
        Math.min(columnAt(point.longitude(), length), columns(length) - 1),
        rowAt(point.latitude(), length));
  }

  /// The cells that a circle's bounding box touches.
  ///
  /// A cell and its eight neighbours are not enough: away from the equator cells are narrower than
  /// the radius that they are meant for. A circle is widest at asin(sin r / cos latitude) either
  /// side of its centre, and one that holds a pole has every longitude.
  public static List<Geohash> covering(GeoPoint centre, double radiusMeters, int length) {
    double reach = Math.toDegrees(radiusMeters / GeoPoint.EARTH_RADIUS_METERS) + MARGIN_DEGREES;
    int first = 0;
    int last = columns(length) - 1;
    if (Math.abs(centre.latitude()) + reach < GeoPoint.MAX_LATITUDE) {
      double sine = Math.sin(Math.toRadians(reach)) / Math.cos(Math.toRadians(centre.latitude()));
      double halfWidth = Math.toDegrees(Math.asin(Math.min(sine, 1)));
      first = columnAt(centre.longitude() - halfWidth, length);
      last = columnAt(centre.longitude() + halfWidth, length);
    }
    var cells = new ArrayList<Geohash>();
    for (int row = rowAt(centre.latitude() - reach, length);
        row <= rowAt(centre.latitude() + reach, length);
        row++) {
      for (int column = first; column <= last; column++) {
        cells.add(new Geohash(length, Math.floorMod(column, columns(length)), row));
      }
    }
    return cells;
  }

  /// The bits of column and row in turn, five to a digit.
  public String text() {
    var text = new char[length];
    int columnBit = Integer.numberOfTrailingZeros(columns(length));
    int rowBit = Integer.numberOfTrailingZeros(rows(length));
    for (int i = 0; i < length; i++) {
      int digit = 0;
      for (int bit = i * BITS_PER_DIGIT; bit < (i + 1) * BITS_PER_DIGIT; bit++) {
        digit = digit << 1 | ((bit % 2 == 0 ? column >> --columnBit : row >> --rowBit) & 1);
      }
      text[i] = DIGITS.charAt(digit);
    }
    return new String(text);
  }

  private static int columns(int length) {
    return 1 << Math.ceilDiv(BITS_PER_DIGIT * length, 2);
  }

  private static int rows(int length) {
    return 1 << (BITS_PER_DIGIT * length / 2);
  }

  /// Goes on past the date line, in either direction.
  private static int columnAt(double longitude, int length) {
    return (int)
        Math.floor(
            (longitude + GeoPoint.MAX_LONGITUDE) / (2 * GeoPoint.MAX_LONGITUDE) * columns(length));
  }

  private static int rowAt(double latitude, int length) {
    return Math.clamp(
        (long)
            Math.floor(
                (latitude + GeoPoint.MAX_LATITUDE) / (2 * GeoPoint.MAX_LATITUDE) * rows(length)),
        0,
        rows(length) - 1);
  }
}
