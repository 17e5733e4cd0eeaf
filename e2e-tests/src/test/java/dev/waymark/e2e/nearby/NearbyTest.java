package dev.waymark.e2e.nearby;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.harness.CommandResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
class NearbyTest {
  private final Platform platform;
  private final Places places;

  NearbyTest(Platform platform, Site site) {
    this.platform = platform;
    places = new Places(site);
  }

  @ParameterizedTest
  @CsvSource({
    "51.5, -0.001, 5, 51.5, 0.05, 3530",
    "0, 179.99, 3, 0, -179.99, 2224",
    "90, 90, 3, 89.99, -40, 1112",
    "-90, 0, 50, -89.6, 180, 44478"
  })
  void itFindsAcrossCellsTheDateLineAndThePoles(
      double latitude,
      double longitude,
      int radius,
      double itsLatitude,
      double itsLongitude,
      double meters) {
    places.add("There", itsLatitude, itsLongitude);

    assertThat(
            places
                .search(latitude, longitude, "radius=" + radius)
                .at("/businesses/0/distanceMeters")
                .asDouble())
        .isCloseTo(meters, within(1.0));
  }

  @Test
  void theRadiusIsExact() {
    double degreesPerMeter = Math.toDegrees(1 / 6_371_008.8);
    places.add("999 m", 10 + 999 * degreesPerMeter, 10);
    places.add("1,001 m", 10 - 1001 * degreesPerMeter, 10);

    assertThat(places.names(10, 10, "radius=1")).containsExactly("999 m");
  }

  @ParameterizedTest
  @ValueSource(strings = {"best", "distance", "rating"})
  void pagingReachesEachOfManyAtOnePointOnceInTheOrderOfTheirIds(String sort) {
    places
        .upload(
            "",
            "id,name,lat,lon\n"
                + IntStream.range(0, 1200)
                    .mapToObj(i -> i + ",Stall,48.1,11.5\n")
                    .collect(joining()))
        .expect(200);

    List<JsonNode> pages =
        IntStream.rangeClosed(0, 12)
            .mapToObj(page ->
                places.search(48.1, 11.5, "sort=" + sort + "&size=100&offset=" + 100 * page))
            .toList();

    assertThat(pages).allMatch(page -> page.required("total").asInt() == 1200);
    assertThat(pages.stream().flatMap(page -> page.findValues("id").stream()).map(JsonNode::asLong))
        .hasSize(1200)
        .doesNotHaveDuplicates()
        .isSorted();
  }

  @Test
  void hoursAreInTheBusinesssZoneOrElseTheSites() {
    var inTokyo =
        new Places(
            platform.newSite(
                Map.of("name", "site-" + UUID.randomUUID(), "timeZone", "Asia/Tokyo")));
    inTokyo.add("Berlin bar", 1, 1, "openingHours", "Mo 19:00-02:00", "timeZone", "Europe/Berlin");
    inTokyo.add("Tokyo bar", 1, 1, "openingHours", "Mo 19:00-02:00");
    inTokyo.add("Closed for good", 1, 1, "openingHours", "24/7", "status", "closed");
    inTokyo.add("Says nothing", 1, 1);

    assertThat(inTokyo.names(1, 1, "openAt=2027-01-04T19:00:00-05:00"))
        .containsExactly("Berlin bar");
    assertThat(inTokyo.names(1, 1, "openAt=2027-01-05T01:00:00+09:00"))
        .containsExactly("Tokyo bar");
  }

  /// Texts at their limits, of characters that take the most bytes and do not compress.
  @ParameterizedTest
  @ValueSource(ints = {247, 248, 980})
  void aBusinessWithTheLongestTextsIsFound(int commentLength) {
    var random = new Random(1);
    IntFunction<String> text =
        length ->
            random
                .ints(length, 0x20000, 0x2A000)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    String name = text.apply(200);
    places.add(
        name,
        1,
        1,
        "type",
        text.apply(100),
        "openingHours",
        "24/7 open \"" + text.apply(commentLength) + "\"",
        "timeZone",
        "America/Argentina/ComodRivadavia");

    assertThat(places.names(1, 1, "radius=1")).containsExactly(name);
    assertThat(places.names(1, 1, "radius=50")).containsExactly(name);
  }

  @Test
  void theBestAreNearWellRatedByManyAndOpenAndSayWhy() {
    places.add("One vote", 1, 1, "rating", 5, "ratingCount", 1, "openingHours", "24/7");
    places.add("Many votes", 1, 1, "rating", 4.7, "ratingCount", 900, "openingHours", "24/7");
    places.add("Shut", 1, 1, "rating", 4.7, "ratingCount", 900, "openingHours", "off");
    places.add("Far", 1.04, 1, "rating", 4.7, "ratingCount", 900, "openingHours", "24/7");

    JsonNode found = places.search(1, 1, "explain=true");

    assertThat(found.findValuesAsString("name"))
        .containsExactly("Many votes", "One vote", "Shut", "Far");
    assertThat(found.findValues("score"))
        .hasSize(4)
        .allSatisfy(score ->
            assertThat(
                    score.get("distance").asDouble()
                        + score.get("rating").asDouble()
                        + score.get("open").asDouble())
                .isCloseTo(score.get("total").asDouble(), within(1e-9)));
    assertThat(places.names(1, 1, "sort=rating"))
        .containsExactly("One vote", "Many votes", "Shut", "Far");
  }

  @Test
  void filtersCombineAndFieldNamesIgnoreCase() {
    places.add("Große Aral", 52.5, 13.4, "type", "GAS", "rating", 4, "openingHours", "24/7");
    places.add("Sahara", 52.5, 13.4, "type", "gas", "rating", 5, "openingHours", "24/7");
    places.add("Aral", 52.5, 13.4, "type", "gas", "rating", 3.9, "openingHours", "24/7");
    places.add("Arabica", 52.5, 13.4, "type", "cafe", "rating", 5, "openingHours", "24/7");

    Answer found =
        places
            .site()
            .visitor()
            .post(
                "/api/v1/business/search",
                """
                {"Longitude": 13.4, "LATITUDE": 52.5, "radius": 3, "userID": 7, "site": "%s",
                 "Filters": {"type": "Gas", "status": "open", "openAt": "now", "minrating": 4, "name": "ara"}, "pagination": {"offset": 0, "Size": 10}}
                """
                    .formatted(places.site().name()));

    assertThat(found.expect(200).json().findValuesAsString("name")).containsExactly("Große Aral");
    assertThat(places.names(52.5, 13.4, "filters.name=GROSSE%20a")).containsExactly("Große Aral");
  }

  @ParameterizedTest
  @CsvSource({
    "radius=51, radius",
    "radius=0, radius",
    "radius=NaN, radius",
    "radius=5d, radius",
    "size=101, pagination.size",
    "offset=-1, pagination.offset",
    "sort=near, sort",
    "openAt=2027-01-05, filters.openAt",
    "openAt=2200-01-05T00:00:00Z, filters.openAt",
    "minRating=x, filters.minRating",
    "type=%00, filters.type",
    "colour=red, colour",
    "Latitude=2, latitude",
    "filters=x, filters"
  })
  void badInputNamesItsField(String parameter, String field) {
    assertThat(
            places
                .site()
                .visitor()
                .get(places.at("/search?latitude=1&longitude=1&" + parameter))
                .problem(400))
        .startsWith(field + " ");
  }

  /// Searches keep loading cells while these change under them, all over the globe.
  @Test
  void afterMovesAndDeletionsUnderSearchesNoStaleCopySurvives() {
    List<double[]> towns =
        List.of(
            new double[] {51.5, 0},
            new double[] {0, 179.97},
            new double[] {-89.95, 0},
            new double[] {69.6, 19});
    var positions = new ConcurrentHashMap<Long, double[]>();
    var writers = new CountDownLatch(3);

    Concurrently.run(
        6,
        thread -> {
          var random = new Random(thread);
          Supplier<double[]> spot =
              () -> {
                double[] town = towns.get(random.nextInt(towns.size()));
                return new double[] {
                  town[0] + random.nextDouble(-0.04, 0.04),
                  Math.IEEEremainder(town[1] + random.nextDouble(-0.08, 0.08), 360)
                };
              };
          if (thread < 3) {
            try {
              churn(spot, positions, random);
            } finally {
              writers.countDown();
            }
          }
          while (writers.getCount() > 0) {
            double[] centre = spot.get();
            assertThat(
                    places
                        .search(centre[0], centre[1], "size=100&radius=" + (thread == 3 ? 20 : 5))
                        .findValuesAsString("id"))
                .doesNotHaveDuplicates();
          }
          return thread;
        });

    assertThat(positions).hasSizeGreaterThan(20);
    await()
        .untilAsserted(() -> {
          for (double[] town : towns) {
            for (int radius : List.of(5, 20)) {
              assertThat(
                      places
                          .search(town[0], town[1], "sort=distance&size=100&radius=" + radius)
                          .findValues("id"))
                  .map(JsonNode::asLong)
                  .isEqualTo(
                      positions.keySet().stream()
                          .filter(id -> meters(town, positions.get(id)) <= 1000 * radius)
                          .sorted(Comparator.comparingDouble(id -> meters(town, positions.get(id))))
                          .toList());
            }
          }
        });
  }

  private void churn(Supplier<double[]> spot, Map<Long, double[]> positions, Random random) {
    var own = new ArrayList<Long>();
    for (int step = 0; step < 70; step++) {
      double[] to = spot.get();
      if (own.size() < 12) {
        own.add(places.add("Van", to[0], to[1]));
        positions.put(own.getLast(), to);
      } else if (random.nextInt(4) == 0) {
        Long id = own.remove(random.nextInt(own.size()));
        places.delete(id).expect(204);
        positions.remove(id);
      } else {
        long id = own.get(random.nextInt(own.size()));
        places.update(id, Map.of("latitude", to[0], "longitude", to[1])).expect(200);
        positions.put(id, to);
      }
    }
  }

  @Test
  void theCommandLineShowsATableEvenSouthAndWestOfZero() throws Exception {
    places.add("Andes Café", -33.45, -70.66, "rating", 4.5, "ratingCount", 9);

    CommandResult result =
        platform
            .launched()
            .launcher()
            .run(
                "nearby",
                "-33.451",
                "-70.66",
                "--radius",
                "0.5",
                "--url",
                platform.launched().url().toString(),
                "--site",
                places.site().name());

    assertThat(result.output()).as(result.errors()).contains("Andes Café", "111 m", "4.5 (9)");
  }

  private static double meters(double[] from, double[] to) {
    double half =
        Math.pow(Math.sin(Math.toRadians(to[0] - from[0]) / 2), 2)
            + Math.cos(Math.toRadians(from[0]))
                * Math.cos(Math.toRadians(to[0]))
                * Math.pow(Math.sin(Math.toRadians(to[1] - from[1]) / 2), 2);
    return 2 * 6_371_008.8 * Math.asin(Math.sqrt(half));
  }
}
