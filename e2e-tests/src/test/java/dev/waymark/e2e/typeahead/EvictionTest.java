package dev.waymark.e2e.typeahead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/// On a platform of its own, since the capacity is a setting of the whole.
class EvictionTest {
  private static final int CAPACITY = 1_000;

  @Test
  void aFullSiteLosesItsLowestScoresWhicheverPartitionsHoldThem() {
    try (Platform platform =
        Platform.start(
            "eviction",
            Platform.TYPEAHEAD_ONLY,
            "--set",
            "waymark.aggregator.capacity=" + CAPACITY)) {
      Site site = platform.defaultSite();
      // Nearly all of the best share a partition, and the rest are spread over all eight.
      List<String> queries =
          IntStream.range(0, 5 * CAPACITY)
              .mapToObj(place -> place < 900 ? "how to " + place : place + " things")
              .toList();
      site.importQueries(
          IntStream.range(0, queries.size())
              .mapToObj(place -> queries.get(place) + "," + (queries.size() - place))
              .toArray(String[]::new));

      await()
          .atMost(Duration.ofSeconds(30))
          .untilAsserted(
              () -> assertThat(stored(site).size()).isBetween(CAPACITY, CAPACITY * 101 / 100));
      assertThat(stored(site)).containsAll(queries.subList(0, CAPACITY));
    }
  }

  private static List<String> stored(Site site) {
    return site.editor()
        .get("/api/v1/queries/export")
        .expect(200)
        .body()
        .lines()
        .skip(1)
        .map(line -> line.substring(0, line.indexOf(',')))
        .toList();
  }
}
