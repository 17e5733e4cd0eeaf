package dev.waymark.e2e.faults;

import java.util.List;
import java.util.Map;

record CollectedEvents(Events events) implements EventProduct {

  @Override
  public boolean isRepeatable(int version) {
    return false;
  }

  @Override
  public void write(int item, int version) {
    String path =
        "/mp/collect?measurement_id=%s&api_secret=%s"
            .formatted(events.site().field("measurementId"), events.site().field("apiSecret"));
    Refusal.unless(
        () ->
            events
                .admin()
                .post(
                    path,
                    Map.of(
                        "client_id",
                        "item" + item,
                        "events",
                        List.of(Map.of("name", "item" + item)))),
        204);
  }
}
