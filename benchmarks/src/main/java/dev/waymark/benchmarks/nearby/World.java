package dev.waymark.benchmarks.nearby;

import de.siegmar.fastcsv.reader.CsvReader;
import dev.waymark.benchmarks.data.PublicData;
import dev.waymark.common.places.geometry.GeoPoint;
import java.io.IOException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/// Scatters points as people live: a city is chosen by its population, and its density falls
/// exponentially from 25,000 people a square kilometre at the centre, as Clark (1951) found. One
/// point in seven lies in the country, some tens of kilometres from its city.
final class World {
  /// On the whole Earth. A region gets its share of them.
  static final int BUSINESSES = 10_000_000;

  static final String USUAL_REGION = "Europe/(Berlin|London)";

  private static final double CENTRAL_PEOPLE_PER_SQUARE_METER = 0.025;
  private static final double COUNTRY_SHARE = 1 / 7.0;
  private static final double COUNTRY_SCALE_METERS = 20_000;

  /// Where searchers are.
  enum Area {
    /// Wherever businesses are.
    ANYWHERE,
    /// In the core of the largest city, where a quarter of its people live.
    CITY,
    COUNTRY
  }

  record City(GeoPoint centre, long population, ZoneId zone) {
    private double scaleMeters() {
      return Math.sqrt(population / (2 * Math.PI * CENTRAL_PEOPLE_PER_SQUARE_METER));
    }
  }

  private final List<City> cities;
  private final long[] cumulative;
  private final City largest;
  private final int businesses;

  private World(List<City> all, String region) {
    cities = all.stream().filter(city -> city.zone().getId().matches(region)).toList();
    cumulative = cities.stream().mapToLong(City::population).toArray();
    Arrays.parallelPrefix(cumulative, Long::sum);
    largest = Collections.max(cities, Comparator.comparingLong(City::population));
    businesses =
        (int)
            (BUSINESSES
                * cumulative[cumulative.length - 1]
                / all.stream().mapToLong(City::population).sum());
  }

  /// Empty, after saying why, without the list of cities.
  ///
  /// @param region a pattern for the names of its time zones
  static Optional<World> of(String region) throws IOException {
    return PublicData.lines("geonames/cities15000.csv.gz")
        .map(lines ->
            new World(
                CsvReader.builder().ofNamedCsvRecord(String.join("\n", lines)).stream()
                    .map(row ->
                        new City(
                            new GeoPoint(
                                Double.parseDouble(row.getField("lat")),
                                Double.parseDouble(row.getField("lon"))),
                            Long.parseLong(row.getField("population")),
                            ZoneId.of(row.getField("timezone"))))
                    .toList(),
                region));
  }

  /// Always the same, and in no order of place.
  List<Venue> venues() {
    var random = new SplittableRandom(1);
    return IntStream.range(0, businesses)
        .mapToObj(number -> {
          City city = anyCity(random);
          return Venue.draw(number, city, pointNear(city, random), random);
        })
        .toList();
  }

  /// An endless series, which any number of threads may draw from.
  Supplier<GeoPoint> points(Area area, long seed) {
    var random = new Random(seed);
    return () -> {
      synchronized (random) {
        return point(area, random);
      }
    };
  }

  private GeoPoint point(Area area, RandomGenerator random) {
    return switch (area) {
      case ANYWHERE -> pointNear(anyCity(random), random);
      case CITY -> around(largest, largest.scaleMeters() * Math.sqrt(random.nextDouble()), random);
      case COUNTRY ->
          scattered(cities.get(random.nextInt(cities.size())), COUNTRY_SCALE_METERS, random);
    };
  }

  private City anyCity(RandomGenerator random) {
    int found =
        Arrays.binarySearch(cumulative, random.nextLong(cumulative[cumulative.length - 1]) + 1);
    return cities.get(found < 0 ? -found - 1 : found);
  }

  private static GeoPoint pointNear(City city, RandomGenerator random) {
    return scattered(
        city,
        random.nextDouble() < COUNTRY_SHARE ? COUNTRY_SCALE_METERS : city.scaleMeters(),
        random);
  }

  /// In a plane, the distance under an exponential density is the sum of two exponential draws.
  private static GeoPoint scattered(City city, double scaleMeters, RandomGenerator random) {
    return around(
        city, scaleMeters * (random.nextExponential() + random.nextExponential()), random);
  }

  private static GeoPoint around(City city, double meters, RandomGenerator random) {
    double degrees = Math.toDegrees(meters / GeoPoint.EARTH_RADIUS_METERS);
    double bearing = random.nextDouble(2 * Math.PI);
    GeoPoint centre = city.centre();
    double longitude =
        centre.longitude()
            + degrees * Math.sin(bearing) / Math.cos(Math.toRadians(centre.latitude()));
    return new GeoPoint(
        rounded(centre.latitude() + degrees * Math.cos(bearing)),
        rounded(Math.IEEEremainder(longitude, 360)));
  }

  /// To the seven decimals that OpenStreetMap keeps.
  private static double rounded(double degrees) {
    return Math.rint(degrees * 1e7) / 1e7;
  }
}
