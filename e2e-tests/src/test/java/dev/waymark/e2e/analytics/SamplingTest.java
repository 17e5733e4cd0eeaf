package dev.waymark.e2e.analytics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/// The platform of the tests samples above 100,000 events.
@ExtendWith(SharedPlatform.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SamplingTest {
  private static final int GROUPS = 150;
  private static final List<String> METRICS =
      List.of("totalUsers", "sessions", "eventCount", "screenPageViewsPerSession");

  private Property property;
  private int events;

  @BeforeAll
  void loadALargeDay(Platform platform) {
    property = Property.on(platform);
    var random = new Random(3);
    var lines = new ArrayList<>(List.of("timestamp,client_id,event_name,browser,language"));
    for (int client = 0; lines.size() <= 110_000; client++) {
      for (int left = 1 + random.nextInt(3) * random.nextInt(4); left > 0; left--) {
        lines.add(
            "2026-03-01 %02d:00,c%d,%s,b%d,xx"
                .formatted(
                    random.nextInt(4),
                    client,
                    random.nextBoolean() ? "page_view" : "scroll",
                    client % GROUPS));
      }
    }
    property.load(lines.toArray(String[]::new));
    events = lines.size() - 1;
  }

  @Test
  void aSessionThatLandsLateIsNotLeftBehindInACube() {
    String header = "timestamp,client_id,event_name,browser,page_location";
    property.load(header, "2026-03-01 09:00,ada,scroll,b0,/");
    Report unlanded =
        property
            .report("", "sessions")
            .where("landingPage", "(not set)")
            .where("sessionSource", "(direct)");
    assertThat(unlanded.json().at("/metadata/plan/cube").asString())
        .isEqualTo("source_landing_page");

    property.load(header, "2026-03-01 09:01,ada,page_view,b0,/tents");
    events += 2;

    assertThat(unlanded.json().at("/metadata/plan/source").asString()).isEqualTo("raw");
    assertThat(property.report("", "eventCount").rows()).containsExactly("" + events);
    assertThat(property.report("", "eventCount").where("landingPage", "/tents").exact().rows())
        .containsExactly("2");
  }

  /// Each group has clients of its own, and so is a trial of its own.
  @Test
  void theErrorsOfASampleAreThoseThatItClaims() {
    Report report =
        property
            .report("browser,language", String.join(",", METRICS))
            .where("language", "xx")
            .with("'orderBys': [{'dimension': {'dimensionName': 'browser'}}]");

    JsonNode sampled = report.json();
    JsonNode exact = report.exact().json();

    assertThat(exact.at("/metadata/approximations")).isEmpty();
    assertThat(exact.get("metadata").has("samplingMetadatas")).isFalse();
    assertThat(sampled.at("/metadata/samplingMetadatas/0/samplingSpaceSize").asLong())
        .isEqualTo(events);
    assertThat(sampled.at("/metadata/samplingMetadatas/0/samplesReadCount").asLong())
        .isBetween(28_000L, 32_000L);
    for (int metric = 0; metric < METRICS.size(); metric++) {
      double squaredScores = 0;
      double squaredErrors = 0;
      for (int group = 0; group < GROUPS; group++) {
        JsonNode estimate = sampled.at("/rows/%d/metricValues/%d".formatted(group, metric));
        double value = estimate.get("value").asDouble();
        double truth =
            exact.at("/rows/%d/metricValues/%d/value".formatted(group, metric)).asDouble();
        squaredScores +=
            Math.pow(
                (value - truth) / (value * estimate.get("relativeStandardError").asDouble()), 2);
        squaredErrors += Math.pow(value / truth - 1, 2);
      }
      JsonNode claim = sampled.at("/metadata/approximations/" + metric);
      assertThat(claim.get("kind").asString()).isEqualTo("sample");
      // With 150 trials these are 1 within 0.06, as one standard error.
      assertThat(Math.sqrt(squaredScores / GROUPS)).as(METRICS.get(metric)).isBetween(0.72, 1.35);
      assertThat(Math.sqrt(squaredErrors / GROUPS) / claim.get("relativeStandardError").asDouble())
          .as(METRICS.get(metric))
          .isBetween(0.72, 1.35);
    }
  }
}
