package dev.waymark.e2e.faults;

import dev.waymark.e2e.support.Client;
import java.time.Duration;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

record Documents(Client admin, OwnSite site) implements Product {

  @Override
  public Duration freshness() {
    return Duration.ofSeconds(30);
  }

  @Override
  public void write(int item, int version) {
    byte[] file =
        JsonMapper.shared()
            .writeValueAsBytes(
                Map.of("url", SHOP + item, "title", valueOf(version), "text", "item" + item));
    Refusal.unless(() -> admin.upload(site.at("/api/v1/documents/import"), file), 200);
  }

  @Override
  public void delete(int item) {
    Refusal.unless(() -> admin.delete(site.at("/api/v1/pages?url=" + SHOP + item)), 204, 404);
  }

  @Override
  public String read(int item) {
    return History.oneOf(
        Refusal.unless(() -> admin.get(site.at("/api/v1/search?q=item" + item)), 200)
            .json()
            .findValuesAsString("title"));
  }
}
