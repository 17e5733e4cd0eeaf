package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Crawl.patiently;
import static dev.waymark.e2e.search.Reply.home;
import static dev.waymark.e2e.search.Reply.page;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.ExtraInstance;
import dev.waymark.e2e.support.Outages;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@Outages
class KilledCrawlerTest {
  private static final String SERVICE = "web-search-service";
  private static final int ANSWERED_FIRST = 20;
  private static final int PARALLEL = 4;
  private static final String[] PAGES =
      IntStream.range(0, 200).mapToObj(i -> "/" + i).toArray(String[]::new);

  /// The second crawler has one connection. So once four requests hang, the first holds leases, and
  /// has read pages that it has not stored.
  @Test
  void aSecondCrawlerTakesOverTheUrlsOfAKilledOneAndNoPageIsMissing(Platform platform, Site site)
      throws InterruptedException {
    var asked = new AtomicInteger();
    var never = new CountDownLatch(1);
    try (var second =
            new ExtraInstance(
                platform,
                SERVICE,
                "second-crawler",
                Map.of("waymark.roles", "crawl", "waymark.crawler.connections", "1"));
        var web = new WebServer().on("/", home(PAGES))) {
      for (String target : PAGES) {
        Reply page = page("Page " + target, "Sheet " + target);
        web.on(
            target,
            exchange -> {
              int number = asked.incrementAndGet();
              boolean hangs = number > ANSWERED_FIRST && number <= ANSWERED_FIRST + PARALLEL;
              (hangs ? page.after(never) : page).send(exchange);
            });
      }
      second.awaitReady();
      Crawl crawl = new SiteSearch(site).crawl(web);
      patiently().until(() -> asked.get() >= ANSWERED_FIRST + PARALLEL);

      platform.killAndAwaitRestart(SERVICE);

      patiently().until(() -> crawl.search().ask("sheet").status() == 200);
      assertThat(crawl.indexed()).contains(PAGES).hasSize(PAGES.length + 1);
      assertThat(crawl.count("fetched")).isEqualTo(PAGES.length + 1);
      assertThat(crawl.errors()).isEmpty();
      assertThat(crawl.search().search("sheet").required("total").asInt()).isEqualTo(PAGES.length);
      assertThat(second.metric("waymark_crawler_fetched_total")).isPositive();
    }
  }
}
