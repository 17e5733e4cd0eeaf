package dev.waymark.e2e.faults;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import java.time.Duration;
import java.util.Map;

record Links(Client admin, OwnSite site) implements Product {

  @Override
  public Duration freshness() {
    return Duration.ofSeconds(2);
  }

  /// The alias is taken if an earlier try went through.
  @Override
  public void write(int item, int version) {
    String url = SHOP + valueOf(version);
    if (version == 1) {
      Refusal.unless(
          () -> admin.post(site.at("/url"), Map.of("url", url, "alias", "item" + item)), 201, 409);
    } else {
      Refusal.unless(
          () -> admin.patch(site.at("/api/v1/links/item" + item), Map.of("url", url)), 200);
    }
  }

  @Override
  public void delete(int item) {
    Refusal.unless(() -> admin.delete(site.at("/api/v1/links/item" + item)), 204, 404, 410);
  }

  @Override
  public String read(int item) {
    Answer answer = Refusal.unless(() -> admin.get("/url/item" + item), 302, 404, 410);
    return answer.status() == 302 ? answer.header("Location").replace(SHOP, "") : History.NOTHING;
  }
}
