package dev.waymark.e2e.typeahead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.MostlyWaits;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.harness.CommandResult;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedPlatform.class)
@MostlyWaits
class TrendingTest {
  private static final Duration PROMISED = Duration.ofSeconds(10);

  @Test
  void aSuddenSurgeShowsInSuggestionsAndTrendingUntilItIsDeleted(Site site) {
    site.importQueries(
        month(IntStream.range(0, 20).mapToObj(number -> "ferry " + number), 20)
            .toArray(String[]::new));
    assertThat(trending(site)).isEmpty();

    site.search(
        "ferry strike", IntStream.range(0, 150).mapToObj(Integer::toString).toArray(String[]::new));
    await()
        .atMost(PROMISED)
        .untilAsserted(() -> {
          assertThat(site.suggest("f")).startsWith("ferry strike");
          assertThat(trending(site)).containsExactly("ferry strike");
        });

    site.editor().delete(site.at("/api/v1/queries?q=ferry+strike")).expect(204);
    await().atMost(PROMISED).untilAsserted(() -> assertThat(trending(site)).isEmpty());
  }

  @Test
  void oneDatedFileGivesAListFromAllPartitionsWithoutWhatIsBlocked(Platform platform, Site site)
      throws Exception {
    List<String> risers =
        IntStream.range(0, 26)
            .mapToObj(letter -> Character.toString('a' + letter) + " riser")
            .toList();
    Stream<String> today =
        IntStream.range(0, 26).mapToObj(place -> risers.get(place) + "," + (900 - place));
    site.importQueries(
        Stream.concat(month(Stream.of("steady"), 1_000_000), today).toArray(String[]::new));
    await().untilAsserted(() -> assertThat(trending(site)).isEqualTo(risers.subList(0, 10)));

    waymark(platform, site, "blocklist", "add", "a riser", "b", "c");
    waymark(platform, site, "blocklist", "remove", "C");
    assertThat(waymark(platform, site, "blocklist", "list").lines())
        .containsExactly("a riser", "b");
    await().untilAsserted(() -> assertThat(trending(site)).isEqualTo(risers.subList(2, 12)));
    assertThat(waymark(platform, site, "trending", "--limit", "1").lines())
        .containsExactly("#  QUERY", "1  c riser");
  }

  @Test
  void aRestoredExportDoesNotTrend(Site site) {
    site.importQueries("ferry old,5,2020-01-01", "ferry popular,60000");

    // Queries that share three characters are counted in order.
    site.search(
        "ferry marker", IntStream.range(0, 50).mapToObj(Integer::toString).toArray(String[]::new));
    await().untilAsserted(() -> assertThat(trending(site)).containsExactly("ferry marker"));
  }

  /// Rows with the same count on each of the last thirty days.
  private static Stream<String> month(Stream<String> queries, int count) {
    LocalDate today = LocalDate.now(ZoneOffset.UTC);
    return queries.flatMap(query ->
        IntStream.range(0, 30).mapToObj(ago -> query + "," + count + "," + today.minusDays(ago)));
  }

  private static List<String> trending(Site site) {
    return site.visitor()
        .get(site.at("/api/v1/trending"))
        .expect(200)
        .json()
        .required("suggestions")
        .findValuesAsString("query");
  }

  private static String waymark(Platform platform, Site site, String... arguments)
      throws Exception {
    Stream<String> connection =
        Stream.of("--site", site.name(), "--url", platform.launched().url().toString());
    CommandResult result =
        platform
            .launched()
            .launcher()
            .run(Stream.concat(Stream.of(arguments), connection).toArray(String[]::new));
    assertThat(result.status()).as(result.errors()).isZero();
    return result.output();
  }
}
