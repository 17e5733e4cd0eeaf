package dev.waymark.e2e.analytics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/// What becomes of stored events, and of a site's reports, over time.
@ExtendWith(SharedPlatform.class)
class KeepingTest {
  private static final String PLAIN = "timestamp,client_id,event_name";
  private static final String FIGURES =
      "totalUsers,newUsers,sessions,engagedSessions,eventCount,screenPageViews,purchaseRevenue";

  @Test
  void anErasedClientLeavesNoTraceAndComesBackAsNew(Platform platform) {
    Property property = Property.on(platform);
    property.load(
        PLAIN + ",transaction_id,value",
        "2026-03-01,a/b 1,purchase,T1,5",
        "2026-03-02,a/b 1,scroll,,",
        "2026-03-02,bo,purchase,T2,7");
    property.collect("{'client_id': 'a/b 1', 'events': [{'name': 'before'}]}").expect(204);

    property
        .site()
        .editor()
        .delete(property.site().at("/api/v1/analytics/clients/a%2Fb%201"))
        .expect(202);
    property.refresh();

    Report report = property.report("", "totalUsers,newUsers,eventCount,purchaseRevenue");
    assertThat(report.rows()).containsExactly("1|1|1|7");
    assertThat(property.export()).doesNotContain("a/b 1");
    await()
        .atMost(Duration.ofSeconds(30))
        .ignoreExceptions()
        .untilAsserted(() -> assertThat(clientsInFiles(platform, property)).containsExactly("bo"));

    property.collect("{'client_id': 'a/b 1', 'events': [{'name': 'after'}]}").expect(204);
    property.refresh();
    assertThat(report.rows()).containsExactly("2|2|2|7");
  }

  @Test
  void eventsAndErasuresThatAlternateTakeEffectInTheirOrder(Platform platform) {
    Property property = Property.on(platform);
    var random = new Random(1);
    var expected = new TreeMap<String, Integer>();
    for (int step = 0; step < 60; step++) {
      String client = "c" + random.nextInt(8);
      if (random.nextInt(3) == 0) {
        property
            .site()
            .editor()
            .delete(property.site().at("/api/v1/analytics/clients/" + client))
            .expect(202);
        expected.remove(client);
      } else {
        property
            .collect("{'client_id': '%s', 'events': [{'name': '%1$s'}]}".formatted(client))
            .expect(204);
        expected.merge(client, 1, Integer::sum);
      }
    }
    property.refresh();

    assertThat(property.report("eventName", "eventCount").rows())
        .containsExactlyInAnyOrderElementsOf(
            expected.entrySet().stream().map(row -> row.getKey() + "|" + row.getValue()).toList());
  }

  @Test
  void daysPastTheRetentionAreDeleted(Platform platform) {
    Property property = Property.on(platform);
    Instant now = Instant.now();
    property.load(
        PLAIN,
        now.minus(Duration.ofDays(40)) + ",old,scroll",
        now.minus(Duration.ofDays(40)) + ",recent,scroll",
        now.minus(Duration.ofDays(20)) + ",recent,scroll");

    change(platform, property, Map.of("retentionDays", 30));

    await()
        .atMost(Duration.ofSeconds(30))
        .ignoreExceptions()
        .untilAsserted(
            () -> assertThat(clientsInFiles(platform, property)).containsExactly("recent"));
    change(platform, property, Map.of("keyEvents", List.of("scroll")));
    property.refresh();
    assertThat(property.report("", "totalUsers,newUsers,keyEvents").rows())
        .containsExactly("1|0|1");
    assertThat(property.load(PLAIN, "2020-01-01,older,scroll").get("warnings").toString())
        .contains("older than the site's retentionDays");
  }

  @Test
  void theLayersOfASettledDayAreMergedAndNoFigureChanges(Platform platform) throws SQLException {
    Property property = Property.on(platform);
    String header = PLAIN + ",page_location,transaction_id,value";
    // Too many for the next layer to absorb.
    Stream<String> views =
        IntStream.range(0, 6_000)
            .mapToObj(view ->
                "2026-03-01 10:00:00,client %d,page_view,https://shop.example/%d,,"
                    .formatted(view, view % 3));
    property.load(Stream.concat(Stream.of(header), views).toArray(String[]::new));
    // The first two make their sessions engaged, so those have facts in both layers.
    property.load(
        header,
        "2026-03-01 10:00:30,client 0,page_view,https://shop.example/1,,",
        "2026-03-01 10:01:00,client 1,purchase,,T1,5",
        "2026-03-01 15:00:00,client 2,page_view,https://shop.example/0,,",
        "2026-03-01 16:00:00,newcomer,page_view,https://shop.example/2,,");
    List<List<String>> before = figuresOf(property);
    List<String> events = property.export().lines().sorted().toList();
    assertThat(property.report("", FIGURES).exact().rows())
        .containsExactly("6001|6001|6002|2|6004|6003|5");

    try (Connection database = Database.connect(platform);
        var statement = database.createStatement()) {
      String ofTheDay = " where is_current and site_id = " + property.siteId();
      int aged =
          statement.executeUpdate(
              """
              update analytics.layer
              set content = jsonb_set(content::jsonb, '{builtAt}', '"2026-03-02T00:00:00Z"'), revision = revision + 1
              """
                  + ofTheDay);
      assertThat(aged).isEqualTo(2);
      await()
          .atMost(Duration.ofSeconds(30))
          .untilAsserted(() ->
              assertThat(
                      Database.column(
                          database, "select content ->> 'rows' from analytics.layer" + ofTheDay))
                  .containsExactly("6004"));
    }

    assertThat(figuresOf(property)).isEqualTo(before);
    assertThat(property.export().lines().sorted().toList()).isEqualTo(events);
  }

  @Test
  void newKeyEventsApplyToTheDaysBeforeToo(Platform platform) {
    Property property = Property.on(platform);
    property.load(
        PLAIN,
        "2026-03-01 23:59:58,ada,scroll",
        "2026-03-02 00:00:01,ada,sign_up",
        "2026-03-05,bo,purchase");

    change(platform, property, Map.of("keyEvents", List.of("sign_up")));
    property.refresh();

    assertThat(property.report("date", "eventCount,keyEvents,engagedSessions").rows())
        .containsExactly("20260301|1|0|1", "20260302|1|1|1", "20260305|1|0|0");
  }

  @Test
  void theTimeZoneIsFixedByTheFirstEvent(Platform platform) {
    Property property = Property.on(platform);
    change(platform, property, Map.of("timeZone", "Asia/Tokyo"));
    property.collect("{'client_id': 'ada', 'events': [{'name': 'scroll'}]}").expect(204);

    assertThat(
            platform
                .admin()
                .patch("/api/v1/sites/" + property.site().name(), Map.of("timeZone", "UTC"))
                .problem(409))
        .startsWith("timeZone is fixed");
    change(platform, property, Map.of("timeZone", "asia/tokyo"));
  }

  @Test
  void anExplorationThatIsAskedOftenBecomesACube(Platform platform) {
    Property property = Property.on(platform);
    property.load(
        PLAIN + ",country,params",
        "2026-03-01,ada,scroll,DE,\"{\"\"plan\"\":\"\"pro\"\"}\"",
        "2026-03-02,ada,scroll,DE,");
    Report report = property.report("customEvent:plan,country", "eventCount");
    for (int time = 0; time < 10; time++) {
      assertThat(report.json().at("/metadata/plan/source").asString()).isEqualTo("raw");
    }

    property.load(PLAIN + ",country", "2026-03-02,bo,scroll,DE");

    assertThat(report.json().at("/metadata/plan/cube").asString())
        .isEqualTo("learned:country+customEvent:plan");
    assertThat(report.rows()).containsExactly("(not set)|Germany|2", "pro|Germany|1");
  }

  /// The platform of the tests gives a site 2,500 tokens an hour.
  @Test
  void aSitesQuotaIsChargedByCostAndRunsOutButNotForAdmins(Platform platform) {
    Property property = Property.on(platform);
    Report cheap = property.report("", "sessions").with("'returnPropertyQuota': true");
    assertThat(cheap.json().at("/propertyQuota/tokensPerHour"))
        .hasToString("{\"consumed\":1,\"remaining\":2499}");

    Report costly = property.report("", "sessions").exact();
    long answered =
        IntStream.rangeClosed(1, 200)
            .takeWhile(limit -> costly.with("'limit': " + limit).send().status() == 200)
            .count();

    assertThat(answered).isBetween(124L, 126L);
    assertThat(costly.with("'limit': 999").send().header("Retry-After")).matches("\\d+");
    assertThat(costly.refusal(429, "RESOURCE_EXHAUSTED")).contains("costs 20");
    costly.by(platform.admin()).exact().json();
    Property.on(platform).report("", "sessions").exact().json();
  }

  /// The rows of some reports, from cubes and from facts, and none from the cache.
  private static List<List<String>> figuresOf(Property property) {
    return Stream.of("date", "eventName", "pagePath", "landingPage", "sessionSource")
        .flatMap(dimension ->
            Stream.of(
                rowsFrom("cube", property.report(dimension, FIGURES)),
                rowsFrom("raw", property.report(dimension, FIGURES).exact())))
        .toList();
  }

  private static List<String> rowsFrom(String source, Report report) {
    JsonNode answer = report.json();
    assertThat(answer.at("/metadata/plan/source").asString()).isEqualTo(source);
    assertThat(answer.at("/metadata/plan/cached").asBoolean()).isFalse();
    return Report.linesOf(answer.required("rows"));
  }

  private static void change(Platform platform, Property property, Map<String, Object> settings) {
    platform.admin().patch("/api/v1/sites/" + property.site().name(), settings).expect(200);
  }

  private static List<String> clientsInFiles(Platform platform, Property property)
      throws SQLException {
    Path folder = property.folderOn(platform);
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:")) {
      return Database.column(
          duckDb,
          "select distinct client_id from read_parquet('"
              + folder
              + "/*.parquet', union_by_name = true)");
    }
  }
}
