package dev.waymark.benchmarks.nearby;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.waymark.common.places.geometry.GeoPoint;
import dev.waymark.common.places.hours.OpeningHours;
import dev.waymark.common.places.published.Status;
import dev.waymark.geo.search.Place;
import dev.waymark.geo.search.Ranking;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// A generated business. Four in five have a rating, and two in three have opening hours.
///
/// @param hours empty if it has none
record Venue(
    int number,
    World.City city,
    GeoPoint position,
    String type,
    double rating,
    int votes,
    String hours) {
  static final List<String> COLUMNS =
      List.of(
          "id",
          "name",
          "latitude",
          "longitude",
          "type",
          "address",
          "rating",
          "rating_count",
          "opening_hours",
          "time_zone");

  /// Waymark's default.
  static final Ranking RANKING = new Ranking(0.5, 0.35, 0.15, 3.5, 10);

  private static final List<String> TYPES =
      List.of("restaurant", "cafe", "bar", "bakery", "grocery", "gas", "pharmacy", "hairdresser");
  private static final List<String> HOURS =
      IntStream.range(0, 240)
          .mapToObj(n ->
              "Mo-Fr %02d:%02d-%02d:00; Sa 10:00-%02d:00"
                  .formatted(6 + n % 6, n / 6 % 2 * 30, 17 + n / 12 % 5, 13 + n / 60 * 3))
          .toList();

  static Venue draw(int number, World.City city, GeoPoint position, RandomGenerator random) {
    return new Venue(
        number,
        city,
        position,
        TYPES.get(random.nextInt(TYPES.size())),
        Math.rint(10 * Math.clamp(random.nextGaussian(4.1, 0.5), 1, 5)) / 10,
        random.nextInt(5) == 0 ? 0 : (int) Math.pow(2_000, random.nextDouble()),
        random.nextInt(3) == 0 ? "" : HOURS.get(random.nextInt(HOURS.size())));
  }

  static Path writeCsv(List<Venue> venues, Path file) throws IOException {
    try (var out = CsvWriter.builder().build(file)) {
      out.writeRecord(COLUMNS);
      venues.forEach(venue -> out.writeRecord(venue.row()));
    }
    return file;
  }

  /// In the order of [#COLUMNS].
  List<String> row() {
    return Stream.of(
            number,
            "The " + type + " " + number,
            position.latitude(),
            position.longitude(),
            type,
            number % 300 + " High Street",
            votes == 0 ? "" : rating,
            votes == 0 ? "" : votes,
            hours,
            city.zone())
        .map(String::valueOf)
        .toList();
  }

  Place place() {
    return new Place(
        number,
        0,
        position,
        votes == 0 ? Place.UNRATED : rating,
        votes,
        Status.OPEN,
        type,
        " the " + type,
        OpeningHours.of(hours, null),
        city.zone());
  }

  /// The parts of its score that do not depend on where the searcher is.
  double merit(Instant time) {
    double openness =
        hours.isEmpty()
            ? 0.5
            : OpeningHours.of(hours, null).isOpenAt(OpeningHours.localMinute(time, city.zone()))
                ? 1
                : 0;
    double tempered =
        (rating * votes + RANKING.priorRating() * RANKING.priorVotes())
            / (votes + RANKING.priorVotes());
    return RANKING.ratingWeight() * tempered / 5 + RANKING.openWeight() * openness;
  }

  /// By the haversine formula.
  double metersFrom(GeoPoint point) {
    double north = Math.sin(Math.toRadians(position.latitude() - point.latitude()) / 2);
    double east = Math.sin(Math.toRadians(position.longitude() - point.longitude()) / 2);
    double across =
        Math.cos(Math.toRadians(position.latitude())) * Math.cos(Math.toRadians(point.latitude()));
    return 2
        * GeoPoint.EARTH_RADIUS_METERS
        * Math.asin(Math.sqrt(north * north + across * east * east));
  }
}
