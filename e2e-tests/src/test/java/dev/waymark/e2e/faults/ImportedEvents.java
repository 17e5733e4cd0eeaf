package dev.waymark.e2e.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;

record ImportedEvents(Events events, Instant start) implements EventProduct {

  @Override
  public void write(int item, int version) {
    String file =
        "timestamp,client_id,event_name\n%s,item%d,item%d"
            .formatted(start.plusSeconds(version), item, item);
    Refusal.unless(
        () ->
            events.admin().upload(events.site().at("/api/v1/events/import"), file.getBytes(UTF_8)),
        200);
  }
}
