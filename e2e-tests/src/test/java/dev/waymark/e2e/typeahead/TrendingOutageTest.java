package dev.waymark.e2e.typeahead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Outages;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import java.util.List;
import org.junit.jupiter.api.Test;

@Outages
class TrendingOutageTest {
  @Test
  void theListOutlastsKafkaAndTheAggregator(Platform platform, Site site) {
    site.importQueries("ferry,1,2020-01-01");
    site.importQueries("ferry,100", "bus,50");
    await().untilAsserted(() -> assertThat(trending(site, 10)).containsExactly("ferry", "bus"));

    platform.signal("kafka", "STOP");
    try {
      assertThat(trending(site, 9)).containsExactly("ferry", "bus");
    } finally {
      platform.signal("kafka", "CONT");
    }

    // Only an aggregator that has its list back can take a query off it.
    platform.killAndAwaitRestart("count-aggregator");
    site.editor().delete(site.at("/api/v1/queries?q=ferry")).expect(204);
    await().untilAsserted(() -> assertThat(trending(site, 10)).containsExactly("bus"));
  }

  /// Another limit is another entry in the edge cache.
  private static List<String> trending(Site site, int limit) {
    return site.visitor()
        .get(site.at("/api/v1/trending?limit=" + limit))
        .expect(200)
        .json()
        .findValuesAsString("query");
  }
}
