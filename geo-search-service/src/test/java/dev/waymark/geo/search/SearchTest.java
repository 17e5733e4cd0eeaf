package dev.waymark.geo.search;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.waymark.common.places.geometry.GeoPoint;
import dev.waymark.common.places.geometry.Geohash;
import dev.waymark.common.places.hours.OpeningHours;
import dev.waymark.common.places.published.Status;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SearchTest {
  private static final Ranking RANKING = new Ranking(0.5, 0.35, 0.15, 3.5, 10);
  private static final ZoneId SITE_ZONE = ZoneId.of("Pacific/Auckland");
  private static final List<String> HOURS =
      List.of("", "24/7", "Mo-Fr 09:00-17:00", "20:00-04:00", "nonsense");
  private static final List<String> NAMES =
      List.of("Aral", "Café Arabica", "Sahara", "Le Bar-Arabe");

  /// Where cells are at their oddest, and then anywhere.
  private static final List<GeoPoint> AWKWARD =
      List.of(
          new GeoPoint(90, 0),
          new GeoPoint(-89.9, 40),
          new GeoPoint(0, 180),
          new GeoPoint(65, -179.99),
          new GeoPoint(0, 0),
          new GeoPoint(51.5, -0.001),
          new GeoPoint(84, 90));

  @ParameterizedTest
  @MethodSource("seeds")
  void itFindsWhatBruteForceDoes(int seed) throws IOException {
    var random = new Random(seed);
    GeoPoint town =
        seed < 2 * AWKWARD.size()
            ? AWKWARD.get(seed / 2)
            : new GeoPoint(random.nextDouble(-89, 89), random.nextDouble(-180, 180));
    double spread = seed % 2 == 0 ? 0.01 : 0.3;
    var places = new ArrayList<Place>();
    for (int id = 0; id < 2_500; id++) {
      // A tenth share their point with another.
      places.add(
          placeAt(
              id,
              id % 10 == 9 ? places.get(random.nextInt(id)).position() : near(town, spread, random),
              random));
    }
    Collections.shuffle(places, random);
    Map<Geohash, Cell> cells = cellsOf(places);
    int nonEmpty = 0;

    for (int trial = 0; trial < 60; trial++) {
      Query query =
          queryAt(
              trial % 10 == 0 ? places.getFirst().position() : near(town, spread, random), random);
      Matches found =
          Search.run(
              query,
              query.cells().stream().map(cell -> cells.getOrDefault(cell, Cell.EMPTY)).toList(),
              RANKING,
              SITE_ZONE);

      List<Place> expected = bruteForce(query, places);
      assertThat(found.total()).as("%s", query).isEqualTo(expected.size());
      List<Place> page = expected.stream().skip(query.offset()).limit(query.size()).toList();
      assertThat(found.page())
          .as("%s", query)
          .map(Matches.Hit::id)
          .isEqualTo(page.stream().map(Place::id).toList());
      for (int i = 0; i < page.size(); i++) {
        assertThat(found.page().get(i).meters())
            .isCloseTo(meters(query, page.get(i)), within(0.0011));
        assertThat(found.page().get(i).score().total())
            .isCloseTo(score(query, page.get(i)), within(1e-5));
      }
      nonEmpty += page.isEmpty() ? 0 : 1;
    }
    assertThat(nonEmpty).isGreaterThan(10);
  }

  static IntStream seeds() {
    return IntStream.range(0, 24);
  }

  @Test
  void oneFiveStarVoteDoesNotBeatManyGoodOnes() {
    assertThat(RANKING.tempered(5, 1))
        .isLessThan(RANKING.tempered(4.7, 900))
        .isGreaterThan(RANKING.tempered(Place.UNRATED, 0));
  }

  /// Each by way of its bytes in Redis.
  private static Map<Geohash, Cell> cellsOf(List<Place> places) throws IOException {
    var cells = new HashMap<Geohash, Cell>();
    for (int length : List.of(4, 5, 6)) {
      for (var cell :
          places.stream()
              .collect(groupingBy(place -> Geohash.of(place.position(), length)))
              .entrySet()) {
        var bytes = new ByteArrayOutputStream();
        CellBytes.write(Cell.of(cell.getValue(), RANKING), new DataOutputStream(bytes));
        cells.put(
            cell.getKey(),
            CellBytes.read(
                new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())), RANKING));
      }
    }
    return cells;
  }

  private static GeoPoint near(GeoPoint town, double degrees, Random random) {
    double latitude = random.nextGaussian(town.latitude(), degrees);
    double longitude =
        random.nextGaussian(
            town.longitude(), Math.min(180, degrees / Math.cos(Math.toRadians(town.latitude()))));
    return new GeoPoint(
        Math.abs(latitude) <= 90 ? latitude : Math.copySign(180, latitude) - latitude,
        Math.IEEEremainder(longitude, 360));
  }

  private static Place placeAt(int id, GeoPoint position, Random random) {
    boolean rated = random.nextInt(4) > 0;
    return new Place(
        id,
        0,
        position,
        rated ? random.nextInt(51) / 10.0 : Place.UNRATED,
        rated ? random.nextInt(300) : 0,
        random.nextInt(8) == 0 ? Status.CLOSED : Status.OPEN,
        "type" + random.nextInt(3),
        Filters.foldName(pick(NAMES, random)),
        OpeningHours.of(pick(HOURS, random), null),
        Place.zoneOf(pick(List.of("", "Europe/Berlin", "Asia/Tokyo"), random)));
  }

  private static Query queryAt(GeoPoint centre, Random random) {
    Filters filters =
        random.nextBoolean()
            ? Filters.NONE
            : new Filters(
                random.nextBoolean() ? null : "type1",
                random.nextInt(4) > 0 ? null : pick(List.of(Status.values()), random),
                random.nextInt(4) == 0,
                random.nextBoolean() ? null : 3.0,
                random.nextInt(3) > 0 ? null : Filters.foldName("ARA"));
    return new Query(
        centre,
        pick(
            List.of(500.0, 1_000.0, 3_000.0, 5_000.0, 50_000.0, random.nextDouble(1, 50_000)),
            random),
        pick(List.of(Query.Sort.values()), random),
        filters,
        Instant.ofEpochSecond(1_800_000_000L + random.nextInt(1_000_000)),
        pick(List.of(0, 0, 0, 7, 400), random),
        pick(List.of(0, 1, 10, 10, 100), random),
        true);
  }

  private static List<Place> bruteForce(Query query, List<Place> places) {
    Filters filters = query.filters();
    record Ranked(double merit, Place place) {}
    return places.stream()
        .filter(place -> meters(query, place) <= query.radiusMeters())
        .filter(place -> filters.type() == null || filters.type().equals(place.type()))
        .filter(place -> filters.status() == null || filters.status() == place.status())
        .filter(place -> filters.minRating() == null || place.rating() >= filters.minRating())
        .filter(place -> filters.name() == null || !place.words().equals(" sahara"))
        .filter(place -> !filters.mustBeOpen() || openness(query, place) == 1)
        .map(place ->
            new Ranked(
                switch (query.sort()) {
                  case BEST -> score(query, place);
                  case DISTANCE -> -meters(query, place);
                  case RATING -> place.rating();
                },
                place))
        .sorted(
            Comparator.comparingDouble(Ranked::merit)
                .reversed()
                .thenComparingLong(ranked -> ranked.place().id()))
        .map(Ranked::place)
        .toList();
  }

  private static double score(Query query, Place place) {
    double tempered = (place.rating() * place.votes() + 35) / (place.votes() + 10);
    return 0.5 * (1 - meters(query, place) / query.radiusMeters())
        + 0.35 * tempered / 5
        + 0.15 * openness(query, place);
  }

  private static double openness(Query query, Place place) {
    if (place.status() == Status.CLOSED) {
      return 0;
    }
    LocalDateTime time =
        LocalDateTime.ofInstant(query.time(), requireNonNullElse(place.zone(), SITE_ZONE));
    return switch (place.hours().text()) {
      case "24/7" -> 1;
      case "Mo-Fr 09:00-17:00" ->
          time.getDayOfWeek().getValue() <= 5 && time.getHour() >= 9 && time.getHour() < 17 ? 1 : 0;
      case "20:00-04:00" -> time.getHour() >= 20 || time.getHour() < 4 ? 1 : 0;
      default -> 0.5;
    };
  }

  /// By the haversine formula, in whole millimetres.
  private static double meters(Query query, Place place) {
    GeoPoint from = query.centre();
    GeoPoint to = place.position();
    double half =
        Math.pow(Math.sin(Math.toRadians(to.latitude() - from.latitude()) / 2), 2)
            + Math.cos(Math.toRadians(from.latitude()))
                * Math.cos(Math.toRadians(to.latitude()))
                * Math.pow(Math.sin(Math.toRadians(to.longitude() - from.longitude()) / 2), 2);
    return Math.rint(2 * 6_371_008.8 * Math.asin(Math.sqrt(half)) * 1000) / 1000;
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
