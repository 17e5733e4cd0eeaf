package dev.waymark.e2e.analytics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
class CollectingTest {
  private static final String VIEW = "{'client_id': 'ada', 'events': [{'name': 'page_view'}]}";
  private static final String PHONE =
      "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) Version/18.6 Mobile/15E148 Safari/604.1";

  @Test
  void whatAServerSendsShowsWithoutARefresh(Platform platform) {
    Property property = Property.on(platform);

    property
        .collect(
            """
            {'client_id': 'ada', 'user_id': 'u1', 'user_location': {'country_id': 'AT'}, 'device': {'category': 'Tablet', 'language': 'de-AT'},
             'events': [{'name': 'purchase', 'params': {'session_id': 17, 'transaction_id': 'T1', 'value': '19.90', 'plan': 'pro', 'seats': 3,
               'page_location': 'https://Shop.example:8443/caf%C3%A9?utm_source=Spring+Mail&utm_medium=email#top',
               'items': [{'item_name': 'Map', 'price': 9.95, 'quantity': '2'}]}}]}\
            """)
        .expect(204);

    await()
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(() ->
            assertThat(property.report("", "purchaseRevenue,itemRevenue,itemsPurchased").rows())
                .containsExactly("19.9|19.9|2"));
    assertThat(
            property
                .report(
                    "country,language,deviceCategory,hostName,pagePath,sessionSourceMedium,sessionDefaultChannelGroup,customEvent:plan,customEvent:seats",
                    "")
                .rows())
        .containsExactly(
            "Austria|German|tablet|shop.example|/café|spring mail / email|Email|pro|3");
    assertThat(property.report("", "eventCount").json().at("/metadata/plan/provisionalDates"))
        .hasSize(1);
  }

  @Test
  void eventsAreNotSkippedWhenKafkasLogHasGoneBack(Platform platform) throws SQLException {
    Property property = Property.on(platform);
    property.collect(VIEW).expect(204);
    property.refresh();
    try (Connection database = Database.connect(platform)) {
      assertThat(
              Database.column(
                  database,
                  "update analytics.topic_position set next_offset = next_offset + 1000 where partition = %d %% 8 returning 1"
                      .formatted(property.siteId())))
          .hasSize(1);
    }

    property.collect(VIEW).expect(204);
    property.refresh();

    assertThat(property.report("", "eventCount").rows()).containsExactly("2");
  }

  @Test
  void aWrongSecretIsRefusedAndANewOneWorksAtOnce(Platform platform) {
    Property property = Property.on(platform);
    String renewed =
        platform
            .admin()
            .post("/api/v1/sites/" + property.site().name() + "/secret", "{}")
            .expect(200)
            .json()
            .get("apiSecret")
            .asString();

    new Property(property.site(), property.id(), property.measurementId(), renewed)
        .collect(VIEW)
        .expect(204);
    property.collect(VIEW).problem(401);
    new Property(property.site(), property.id(), "G-NOSUCHSITE", renewed)
        .collect(VIEW)
        .problem(404);
  }

  @Test
  void oneInvalidEventFailsItsRequestAndTheDebugEndpointSaysWhy(Platform platform) {
    Property property = Property.on(platform);
    long now = Instant.now().toEpochMilli() * 1_000;
    Map<String, String> faults =
        Map.of(
            "'name': '1st'",
            "name NAME_INVALID",
            "'name': 'session_start'",
            "name NAME_RESERVED",
            "'params': {}",
            "name VALUE_REQUIRED",
            "'name': 'a', 'timestamp_micros': " + (now - 73 * 3_600_000_000L),
            "timestamp_micros VALUE_INVALID",
            "'name': 'a', 'timestamp_micros': '" + (now + 3_600_000_000L) + "'",
            "timestamp_micros VALUE_INVALID",
            "'name': 'a', 'timestamp_micros': 1e400",
            "timestamp_micros VALUE_INVALID",
            "'name': 'purchase', 'params': {'value': '12,50'}",
            "params.value VALUE_INVALID",
            "'name': 'purchase', 'params': {'currency': 'EURO'}",
            "params.currency VALUE_INVALID",
            "'name': 'a', 'params': {'items': [3]}",
            "params.items VALUE_INVALID",
            "'name': 'a', 'params': {'note': '" + "x".repeat(501) + "'}",
            "params.note VALUE_INVALID");

    faults.forEach((event, fault) -> {
      String body = "{'client_id': 'ada', 'events': [{'name': 'fine'}, {" + event + "}]}";
      JsonNode message =
          property.send("/debug/mp/collect", body).expect(200).json().at("/validationMessages/0");
      assertThat(
              message.path("fieldPath").asString()
                  + " "
                  + message.path("validationCode").asString())
          .isEqualTo("events[1]." + fault);
      assertThat(property.collect(body).problem(400))
          .isEqualTo(message.get("description").asString());
    });
    for (String body :
        List.of(
            "",
            "[]",
            "{'client_id': {}, 'events': 3}",
            "{'events': [{'name': 'a'}]}",
            "{'client_id': 'a', 'events': [7]}")) {
      property.collect(body).problem(400);
    }
    assertThat(
            property.send("/debug/mp/collect", VIEW).expect(200).json().get("validationMessages"))
        .isEmpty();

    property.refresh();
    assertThat(property.report("", "eventCount").rows()).isEmpty();
  }

  @Test
  void aPagesHitCountsUnlessItIsARobotsOrFromAnotherOrigin(Platform platform) {
    Property property = Property.on(platform, Map.of("origins", List.of("https://shop.example")));
    BiFunction<String, String, Answer> hit =
        (agent, origin) ->
            platform
                .visitor()
                .with("User-Agent", agent)
                .with("Origin", origin)
                .with("CF-IPCountry", "FR")
                .with("Waymark-Client-Country", "FR")
                .post(
                    "/api/v1/events?measurement_id=" + property.measurementId(),
                    VIEW.replace('\'', '"'));

    hit.apply(PHONE, "https://shop.example").expect(204);
    hit.apply(PHONE, "https://other.example").problem(403);
    hit.apply("Mozilla/5.0 (compatible; Googlebot/2.1)", "https://shop.example").expect(204);
    hit.apply("Mozilla/5.0 (X11; Linux x86_64) HeadlessChrome/140.0.0.0", "https://shop.example")
        .expect(204);
    property.refresh();

    // No proxy is trusted here, so nobody's word on the country is.
    assertThat(
            property.report("deviceCategory,browser,operatingSystem,country", "eventCount").rows())
        .containsExactly("mobile|Safari|iOS|(not set)|1");
  }

  /// The first delivery gets as far as its file, and loses its connection just before it commits.
  @Test
  void aBatchThatKafkaDeliversTwiceCountsOnce(Platform platform) throws SQLException {
    Property property = Property.on(platform);
    property.refresh();
    try (Connection blocker = Database.connect(platform);
        Connection watcher = Database.connect(platform)) {
      blocker.setAutoCommit(false);
      blocker.createStatement().execute("lock table analytics.topic_position in share mode");
      property.collect(VIEW).expect(204);

      await()
          .atMost(Duration.ofSeconds(30))
          .until(() ->
              !Database.column(
                      watcher,
                      "select pg_terminate_backend(pid) from pg_stat_activity where wait_event_type = 'Lock' and query like 'insert into topic_position%'")
                  .isEmpty());
    }
    property.refresh();

    assertThat(property.report("", "eventCount").rows()).containsExactly("1");
  }
}
