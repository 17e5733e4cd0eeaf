package dev.waymark.e2e.nearby;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Outages;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@Outages
class NearbyOutageTest {
  @Test
  void withKafkaAndRedisDownChangesStillShow(Platform platform, Site site) {
    var places = new Places(site);
    long id = places.add("Van", 1, 1);
    assertThat(places.names(1, 1, "")).containsExactly("Van");

    Stream.of("kafka", "redis").forEach(server -> platform.signal(server, "STOP"));
    try {
      places.update(id, Map.of("latitude", 2)).expect(200);

      assertThat(places.names(2, 1, "")).containsExactly("Van");
      await().untilAsserted(() -> assertThat(places.names(1, 1, "")).isEmpty());
    } finally {
      Stream.of("kafka", "redis").forEach(server -> platform.signal(server, "CONT"));
    }
  }

  @Test
  void withPostgresDownCachedAreasAnswerAndOthersAre503NotEmpty(
      Platform platform, Site site, TestServers servers) {
    var places = new Places(site);
    places.add("Kiosk", 1, 1);
    // Once the news of that has dropped what it must.
    await()
        .atMost(Duration.ofSeconds(60))
        .during(Duration.ofSeconds(1))
        .until(() ->
            platform.metric("geo-search-service", "waymark_cache_feed_live") == 1
                && !places.names(1, 1, "").isEmpty());

    servers.get(ServerKind.POSTGRES).suspend();
    try {
      await().until(() -> platform.metric("geo-search-service", "waymark_cache_feed_live") == 0);
      assertThat(places.names(1, 1, "")).containsExactly("Kiosk");
      assertThat(
              site.visitor()
                  .post(places.at("/search"), Map.of("latitude", 9, "longitude", 9))
                  .problem(503))
          .contains("PostgreSQL");
      places.send("Another", 1, 1).problem(503);
    } finally {
      servers.get(ServerKind.POSTGRES).start();
    }

    await()
        .atMost(Duration.ofSeconds(60))
        .until(() ->
            places.send("Another", 1, 1).status() == 201
                && platform.admin().get("/api/v1/users").status() == 200);
  }
}
