package dev.waymark.e2e.faults;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import java.time.Duration;
import java.util.Map;

/// An item is a link. Its first version makes it, and each later one is a visit.
record Visits(Client admin, OwnSite site) implements Product {

  static final String BROWSER =
      "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

  @Override
  public Duration freshness() {
    return Duration.ofSeconds(2);
  }

  @Override
  public boolean mayDrop(int version) {
    return version > 1;
  }

  @Override
  public void write(int item, int version) {
    if (version == 1) {
      Map<String, String> link = Map.of("url", SHOP, "alias", "visited" + item);
      Refusal.unless(() -> admin.post(site.at("/url"), link), 201, 409);
    } else {
      Client browser = admin.with("User-Agent", BROWSER);
      Refusal.unless(() -> browser.get("/url/visited" + item), 302);
    }
  }

  @Override
  public void delete(int item) {
    Refusal.unless(() -> admin.delete(pathOf(item)), 204, 404, 410);
  }

  @Override
  public String read(int item) {
    Answer answer = Refusal.unless(() -> admin.get(pathOf(item)), 200, 404, 410);
    return answer.status() == 200
        ? valueOf(1 + answer.json().required("visits").asInt())
        : History.NOTHING;
  }

  private String pathOf(int item) {
    return site.at("/api/v1/links/visited" + item);
  }
}
