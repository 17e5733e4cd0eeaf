package dev.waymark.e2e.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.Outages;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.net.URL;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

@Outages
class LinkOutageTest {
  private static final String URL = "https://shop.example/";

  private final Platform platform;
  private final Shortener links;
  private final String cached;

  LinkOutageTest(Platform platform, Site site) {
    this.platform = platform;
    links = new Shortener(site);
    awaitFeed(1);
    cached = links.make(URL);
    links.follow(cached).expect(302);
  }

  @Test
  void withRedisDownRedirectsAreRightAndItBringsNothingStaleBack() {
    platform.signal("redis", "STOP");
    try {
      assertThat(links.destination(links.make(URL + "new"))).isEqualTo(URL + "new");
      links.change(cached, Map.of("url", URL + "changed")).expect(200);
      await().until(() -> links.destination(cached).equals(URL + "changed"));
    } finally {
      platform.signal("redis", "CONT");
    }

    platform.killAndAwaitRestart("shortener-service");
    assertThat(links.destination(cached)).isEqualTo(URL + "changed");
  }

  @Test
  void withPostgresDownCachedLinksRedirectTheRestIs503AndVisitsAreCountedLater(
      TestServers servers) {
    String uncached = links.make(URL + "uncached");
    String limited = links.make(URL, "maxVisits", 5);
    links.follow(limited).expect(302);

    servers.get(ServerKind.POSTGRES).suspend();
    try {
      awaitFeed(0);
      assertThat(links.destination(cached)).isEqualTo(URL);
      assertThat(links.destination(cached)).isEqualTo(URL);
      assertThat(
              Concurrently.run(
                  4,
                  i ->
                      switch (i) {
                        case 0 -> links.follow(uncached);
                        case 1 -> links.follow(limited);
                        case 2 -> links.send(URL + "new");
                        default -> links.get("");
                      }))
          .allSatisfy(answer -> assertThat(answer.problem(503)).contains("PostgreSQL"));
    } finally {
      servers.get(ServerKind.POSTGRES).start();
    }

    await()
        .atMost(Duration.ofSeconds(60))
        .until(() ->
            links.follow(uncached).status() == 302
                && links.get("").status() == 200
                && platform.admin().get("/api/v1/users").status() == 200);
    links.awaitVisits(cached, 3);
  }

  @Test
  void aVisitThatPostgresIsTooSlowToGrantIsNotUsedUp(TestServers servers) throws SQLException {
    String once = links.make(URL, "maxVisits", 1);
    try (Connection database = Database.connect(servers.settings());
        var statement = database.createStatement()) {
      database.setAutoCommit(false);
      statement.execute("select from shortener.link where code = '" + once + "' for update");

      links.follow(once).problem(503);
    }

    await().until(() -> links.follow(once).status() == 302);
    links.follow(once).problem(410);
  }

  @Test
  void aLinkThatPostgresIsTooSlowToStoreIsSaidToBeInDoubt(Site site, TestServers servers)
      throws SQLException {
    try (Connection database = Database.connect(servers.settings());
        var statement = database.createStatement()) {
      database.setAutoCommit(false);
      statement.execute("lock table shortener.link in share mode");

      assertThat(site.editor().post(site.at("/url"), Map.of("url", URL + "slow")).problem(503))
          .contains("may or may not have been made");
    }
  }

  @Test
  void withKafkaDownALinkCanBeMadeFollowedAndChangedAndNoVisitIsLost() {
    String made;
    platform.signal("kafka", "STOP");
    try {
      made = links.make(URL + "new");
      assertThat(links.destination(made)).isEqualTo(URL + "new");
      links.change(cached, Map.of("url", URL + "changed")).expect(200);
      await().until(() -> links.destination(cached).equals(URL + "changed"));
      links.delete(cached).expect(204);
      await().until(() -> links.follow(cached).status() == 410);
    } finally {
      platform.signal("kafka", "CONT");
    }

    links.awaitVisits(made, 1);
    awaitFeed(1);
    links.follow(cached).problem(410);
  }

  private void awaitFeed(int live) {
    await()
        .atMost(Duration.ofSeconds(60))
        .until(() -> platform.metric("shortener-service", "waymark_cache_feed_live") == live);
  }
}
