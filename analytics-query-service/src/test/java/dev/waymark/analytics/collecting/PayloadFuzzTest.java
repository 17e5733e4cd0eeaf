package dev.waymark.analytics.collecting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.analytics.attribution.Attribution;
import dev.waymark.analytics.attribution.PageUrl;
import dev.waymark.analytics.events.Field;
import dev.waymark.analytics.events.Hit;
import dev.waymark.common.importing.file.BoundedJson;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.testing.Fuzz;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

class PayloadFuzzTest {
  private static final Instant NOW = Instant.parse("2027-01-05T12:00:00Z");

  /// What is accepted must also get through Kafka and attribution, where nobody can refuse it.
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aHitHasFaultsOrEventsThatCanBeStored(boolean isFromTracker) {
    Fuzz.of(
            """
            {"client_id": "c1", "timestamp_micros": 1799150000000000, "events": [{"name": "purchase", "params": {"transaction_id": "T1", "value": 89.5,
             "currency": "USD", "session_id": 1, "engagement_time_msec": "5", "page_location": "https://shop.example/caf%C3%A9?utm_source=b#c", "language": "nb-no",
             "page_referrer": "https://u@www.news.example:8/", "colour": {"a": [1]}, "items": [{"item_name": "Tent", "price": "89.5", "quantity": 1}]}},
             {"name": "scroll", "timestampMicros": "1799150000000001"}]}
            """)
        .upTo(130 << 10)
        .check(text -> {
          JsonNode body;
          try {
            body = BoundedJson.VALUE.readTree(text);
          } catch (JacksonException _) {
            return false;
          }
          var payload = new Payload(body, Map.of(), NOW, isFromTracker);
          var hit = new Hit(new SiteId(1), payload.events());
          assertThat(Hit.decode(hit.toRecord().value()).events()).hasSameSizeAs(payload.events());
          assertThat(payload.events())
              .allMatch(event ->
                  !Attribution.of(event, PageUrl.of(event.get(Field.PAGE_LOCATION)), Set.of())
                      .channel()
                      .isEmpty());
          assertThat(payload.events().isEmpty() && payload.faults().isEmpty()).isFalse();
          assertThat(payload.faults())
              .allMatch(fault -> fault.description().startsWith(fault.fieldPath() + " "));
          return payload.faults().isEmpty();
        });
  }
}
