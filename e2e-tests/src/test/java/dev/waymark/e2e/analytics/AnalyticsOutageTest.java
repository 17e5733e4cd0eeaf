package dev.waymark.e2e.analytics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Outages;
import dev.waymark.e2e.support.Platform;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.time.Duration;
import org.junit.jupiter.api.Test;

@Outages
class AnalyticsOutageTest {
  private static final String VIEW = "{'client_id': 'ada', 'events': [{'name': 'page_view'}]}";

  @Test
  void eventsAreAcceptedWithoutPostgresAndCachedCubesAnswer(
      Platform platform, TestServers servers) {
    Property property = Property.on(platform);
    property.load("timestamp,client_id,event_name", "2026-03-01,bo,page_view");
    Report total = property.report("", "eventCount");
    total.json();

    servers.get(ServerKind.POSTGRES).suspend();
    try {
      property.collect(VIEW).expect(204);
      assertThat(total.with("'limit': 5").rows()).containsExactly("1");
      assertThat(property.report("country", "eventCount").refusal(503, "UNAVAILABLE"))
          .contains("PostgreSQL");
    } finally {
      servers.get(ServerKind.POSTGRES).start();
    }

    await()
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(() -> {
          platform.admin().get("/api/v1/users").expect(200);
          assertThat(total.rows()).containsExactly("2");
        });
  }

  @Test
  void withoutKafkaNoEventIsAcknowledgedAndReportsGoOn(Platform platform) {
    Property property = Property.on(platform);
    property.collect(VIEW).expect(204);
    property.refresh();

    platform.signal("kafka", "STOP");
    try {
      assertThat(property.collect(VIEW).problem(503)).contains("Kafka");
      assertThat(property.report("", "eventCount").exact().rows()).containsExactly("1");
    } finally {
      platform.signal("kafka", "CONT");
    }

    await().atMost(Duration.ofMinutes(1)).until(() -> property.collect(VIEW).status() == 204);
  }
}
