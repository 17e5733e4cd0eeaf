package dev.waymark.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.search.Reply;
import dev.waymark.e2e.search.WebServer;
import dev.waymark.e2e.support.Client;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/// An item is a chain of pages, of which the last has its version. A write is a crawl of the chain,
/// and lasts until that is done, however it is interrupted.
record Crawls(Client admin, OwnSite site, WebServer web) implements Product {

  private static final int PAGES = 4;

  @Override
  public Duration freshness() {
    return Duration.ofSeconds(30);
  }

  @Override
  public boolean isQuick() {
    return false;
  }

  @Override
  public void write(int item, int version) {
    for (int page = 1; page < PAGES; page++) {
      web.on(
          pathOf(item, page),
          Reply.page("Step " + page, "Of chain " + item + Reply.links(pathOf(item, page + 1))));
    }
    web.on(pathOf(item, PAGES), Reply.page(valueOf(version), "item" + item));
    Map<String, ?> plan =
        Map.of(
            "seeds", List.of(web.url(pathOf(item, 1))), "include", List.of("/chain" + item + "/"));
    JsonNode crawl = Refusal.unless(() -> admin.post(site.at("/api/v1/crawls"), plan), 202).json();

    String path = site.at("/api/v1/crawls/" + crawl.required("id").asString());
    JsonNode end =
        await("the end of " + path)
            .atMost(Duration.ofMinutes(5))
            .pollInterval(Duration.ofMillis(500))
            .ignoreException(Refusal.class)
            .until(
                () -> Refusal.unless(() -> admin.get(path), 200).json(),
                status -> !status.required("state").asString().equals("running"));
    assertThat(end.required("state").asString()).as("%s", end).isEqualTo("done");
    assertThat(end.required("fetched").asInt()).as("%s", end).isEqualTo(PAGES);
  }

  @Override
  public void delete(int item) {
    web.on(pathOf(item, PAGES), Reply.status(404));
    Refusal.unless(
        () -> admin.delete(site.at("/api/v1/pages?url=" + web.url(pathOf(item, PAGES)))), 204, 404);
  }

  @Override
  public String read(int item) {
    return new Documents(admin, site).read(item);
  }

  private static String pathOf(int item, int page) {
    return "/chain" + item + "/" + page;
  }
}
