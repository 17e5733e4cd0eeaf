package dev.waymark.aggregator.counting;

import static dev.waymark.aggregator.counting.Aggregator.SITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Datasets;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrendingTest {
  private static final Instant NEW_YEAR = Instant.parse("2020-01-01T00:00:00Z");
  private static final Duration DAY = Duration.ofDays(1);
  private static final Duration MINUTE = Duration.ofMinutes(1);

  private final Random random = new Random(4);
  @AutoClose private Aggregator aggregator;

  @BeforeEach
  void start(@TempDir Path folder) {
    aggregator = new Aggregator(folder, Aggregator.RULES, NEW_YEAR);
  }

  @Test
  void inJanuary2020TheOutbreakTrendsAndASteadyFavouriteDoesNot() throws IOException {
    var lists = new HashMap<Integer, List<String>>();
    bingQueriesByDay()
        .forEach((date, counts) -> {
          assertThat(date.toEpochDay()).isEqualTo(aggregator.today());
          importToday(counts);
          lists.put(date.getDayOfMonth(), aggregator.trending());
          aggregator.pass(DAY);
        });

    assertThat(lists.get(1)).isEmpty();
    assertThat(lists.get(20)).startsWith("coronavirus");
    assertThat(lists.get(18)).isNotEmpty().doesNotContain("auswärtiges amt");
    assertThat(lists.values()).hasSize(31).noneMatch(list -> list.contains("auswärtiges amt"));
    assertThat(lists.get(31)).doesNotContain("coronavirus");
  }

  @Test
  void steadyImportsNeverTrendFromTheFirstDayOn() {
    for (int day = 0; day < 200; day++) {
      double weekend = day % 7 < 2 ? 0.6 : 1;
      var counts = new HashMap<String, Double>();
      for (double rate : List.of(10.0, 1e3, 1e6, 1e9)) {
        double mean = rate * weekend * Math.exp(random.nextGaussian(0, 0.15));
        counts.put("steady " + rate, Math.max(1, random.nextGaussian(mean, Math.sqrt(mean))));
      }
      importToday(counts);
      assertThat(aggregator.trending()).isEmpty();
      aggregator.pass(DAY);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 20})
  void steadySearchesNeverTrendThroughDaysAndNights(double weight) {
    importHistory("steady", 1440 * weight);
    for (int minute = 0; minute < 5 * 1440; minute++) {
      double perMinute = 1 + Math.sin(2 * Math.PI * minute / 1440);
      for (double waited = random.nextExponential();
          waited < perMinute;
          waited += random.nextExponential()) {
        aggregator.search(SITE, "steady", random.nextLong(), true, weight);
      }
      assertThat(aggregator.trending()).isEmpty();
      aggregator.pass(MINUTE);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 720, 1439})
  void aSurgeTrendsAtAnyTimeOfDayAndThenAgesOut(int minuteOfDay) {
    importHistory("ferry", 240);
    aggregator.pass(Duration.ofMinutes(minuteOfDay));

    searchByMany("ferry", 50);
    assertThat(aggregator.trending()).isEmpty();
    aggregator.pass(MINUTE);
    searchByMany("ferry", 50);
    assertThat(aggregator.trending()).containsExactly("ferry");

    aggregator.pass(Duration.ofMinutes(59));
    assertThat(aggregator.trending()).containsExactly("ferry");
    aggregator.pass(MINUTE);
    assertThat(aggregator.trending()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 720, 1380, 1410, 1435})
  void onANewSiteASteadyQueryNeverTrendsAndASurgeDoes(int minuteOfDay) {
    aggregator.pass(Duration.ofMinutes(minuteOfDay));
    for (int minute = 0; minute < 150; minute++) {
      searchByMany("steady", 10 + random.nextInt(10));
      assertThat(aggregator.trending()).isEmpty();
      aggregator.pass(MINUTE);
    }

    searchByMany("ferry", 30);
    assertThat(aggregator.trending()).containsExactly("ferry");
  }

  @Test
  void aRiseTooSlowForAnyOneHourTrendsWithinTheDay() {
    importHistory("ferry", 5);
    for (int hour = 0; hour < 20; hour++) {
      aggregator.pass(Duration.ofHours(1));
      searchByMany("ferry", 3);
    }
    assertThat(aggregator.trending()).containsExactly("ferry");
  }

  @Test
  void oneOrTwoClientsMakeNoTrend() {
    importHistory("qualified", 1);
    for (int minute = 0; minute < 1000; minute++) {
      aggregator.search("a name", 1);
      aggregator.search(SITE, "qualified", 1 + minute % 2, true, 1);
      aggregator.pass(MINUTE);
      assertThat(aggregator.trending()).isEmpty();
    }
  }

  @Test
  void aFewSampledSearchesAreNotTakenForMany() {
    importHistory("rare", 1);
    for (long client = 1; client <= 3; client++) {
      aggregator.search(SITE, "rare", client, true, 20);
    }
    assertThat(aggregator.trending()).isEmpty();
  }

  @Test
  void aSitesFirstImportIsABaselineEvenIfItWasSearchedBefore() {
    aggregator.search("just trying", 1, 2, 3);
    aggregator.pass(DAY.multipliedBy(3));
    importToday(Map.of("tent", 60_000.0, "boots", 500.0));
    searchByMany("tent", 100);
    assertThat(aggregator.trending()).isEmpty();

    searchByMany("eclipse glasses", 30);
    assertThat(aggregator.trending()).containsExactly("eclipse glasses");
  }

  @Test
  void anImportedTrendLastsToTheEndOfTheNextDay() {
    importHistory("ferry", 100);
    importToday(Map.of("ferry", 500.0));
    aggregator.pass(DAY.multipliedBy(2).minus(MINUTE));
    assertThat(aggregator.trending()).containsExactly("ferry");
    aggregator.pass(MINUTE);
    assertThat(aggregator.trending()).isEmpty();
  }

  @Test
  void deletedQueriesAndSitesLeave() {
    importHistory("steady", 1);
    searchByMany("ferry", 100);
    searchByMany("bus", 50);
    assertThat(aggregator.trending()).containsExactly("ferry", "bus");

    aggregator.send(new Command.Delete(SITE, Query.of("ferry")));
    searchByMany("ferry", 3);
    assertThat(aggregator.trending()).containsExactly("bus");

    aggregator.send(new Command.Purge(SITE));
    aggregator.pass(Duration.ofSeconds(1));
    assertThat(aggregator.trending()).isEmpty();
  }

  @Test
  void aListKeepsOnlyTheStrongest() {
    importHistory("ferry", 1);
    importToday(
        IntStream.range(100, 1000)
            .boxed()
            .collect(Collectors.toMap(count -> "q" + count, count -> (double) count)));

    assertThat(aggregator.trending())
        .hasSize(TrendLists.CAPACITY)
        .startsWith("q999")
        .endsWith("q800");
    assertThat(aggregator.stored("trends")).isEqualTo(TrendLists.CAPACITY);
  }

  private void searchByMany(String query, int clients) {
    random.longs(clients).forEach(client -> aggregator.search(SITE, query, client, true, 1));
  }

  private void importHistory(String query, double daily) {
    int today = aggregator.today();
    Score score =
        IntStream.range(today - 30, today)
            .mapToObj(day -> Score.of(day, daily))
            .reduce(Score::plus)
            .orElseThrow();
    aggregator.importScores(SITE, today - 30, Map.of(Query.of(query), score));
  }

  private void importToday(Map<String, Double> counts) {
    var scores = new HashMap<Query, Score>();
    counts.forEach((text, count) -> {
      if (Query.parse(text) instanceof Query.Parsed.Valid(Query query)) {
        scores.merge(query, Score.of(aggregator.today(), count), Score::plus);
      }
    });
    aggregator.importScores(SITE, aggregator.today(), scores);
  }

  /// Each query's popularity, summed over countries.
  private static SortedMap<LocalDate, Map<String, Double>> bingQueriesByDay() throws IOException {
    var days = new TreeMap<LocalDate, Map<String, Double>>();
    Datasets.lines("bing-covid-queries/QueriesByCountry_2020-01-01_2020-01-31.tsv.gz").stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .forEach(cells ->
            days.computeIfAbsent(LocalDate.parse(cells[0]), _ -> new HashMap<>())
                .merge(cells[1], Double.valueOf(cells[4]), Double::sum));
    return days;
  }
}
