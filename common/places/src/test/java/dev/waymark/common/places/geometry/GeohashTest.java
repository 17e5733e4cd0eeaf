package dev.waymark.common.places.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeohashTest {
  @ParameterizedTest
  @CsvSource({
    "57.64911, 10.40744, u4pruy",
    "0, 0, s00000",
    "-90, -180, 000000",
    "90, 180, zzzzzz",
    "-33.8568, 151.2153, r3gx2u"
  })
  void aPointHasItsUsualGeohash(double latitude, double longitude, String text) {
    for (int length = Geohash.COARSEST; length <= text.length(); length++) {
      assertThat(Geohash.of(new GeoPoint(latitude, longitude), length).text())
          .isEqualTo(text.substring(0, length));
    }
  }

  @Test
  void theCoverHoldsEveryPointOfTheCircleAndNoCellTwice() {
    var random = new Random(1);
    for (int trial = 0; trial < 1_500; trial++) {
      double latitude =
          trial % 3 == 0
              ? Math.copySign(90 - Math.pow(random.nextDouble(), 3), random.nextDouble(-1, 1))
              : random.nextDouble(-90, 90);
      double longitude =
          trial % 4 == 0
              ? Math.copySign(180 - random.nextDouble(0.3), random.nextDouble(-1, 1))
              : random.nextDouble(-180, 180);
      int length = Math.abs(latitude) > 80 ? 4 : random.nextInt(4, 7);
      double radius = random.nextDouble(1, length == 6 ? 2_000 : 50_000);
      var centre = new GeoPoint(latitude, longitude);

      List<Geohash> cover = Geohash.covering(centre, radius, length);

      Set<Geohash> distinct = Set.copyOf(cover);
      assertThat(distinct).hasSameSizeAs(cover);
      for (int bearing = 0; bearing < 360; bearing += 5) {
        GeoPoint edge =
            travel(centre, bearing % 2 == 0 ? radius - 0.01 : random.nextDouble(radius), bearing);
        assertThat(distinct.contains(Geohash.of(edge, length)))
            .as("%s within %.0f m of %s", edge, radius, centre)
            .isTrue();
      }
    }
  }

  private static GeoPoint travel(GeoPoint from, double meters, double bearingDegrees) {
    double arc = meters / GeoPoint.EARTH_RADIUS_METERS;
    double latitude = Math.toRadians(from.latitude());
    double bearing = Math.toRadians(bearingDegrees);
    double x =
        Math.cos(latitude) * Math.cos(arc) - Math.sin(latitude) * Math.sin(arc) * Math.cos(bearing);
    double y = Math.sin(arc) * Math.sin(bearing);
    double z =
        Math.sin(latitude) * Math.cos(arc) + Math.cos(latitude) * Math.sin(arc) * Math.cos(bearing);
    return new GeoPoint(
        Math.toDegrees(Math.atan2(z, Math.hypot(x, y))),
        Math.IEEEremainder(from.longitude() + Math.toDegrees(Math.atan2(y, x)), 360));
  }
}
