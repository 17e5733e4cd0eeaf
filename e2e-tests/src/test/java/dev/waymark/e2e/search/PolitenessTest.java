package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Reply.brokenOff;
import static dev.waymark.e2e.search.Reply.home;
import static dev.waymark.e2e.search.Reply.inTurn;
import static dev.waymark.e2e.search.Reply.page;
import static dev.waymark.e2e.search.Reply.status;
import static dev.waymark.e2e.search.Reply.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/// Only lower bounds are asserted on time: a busy machine makes pauses longer, never shorter.
class PolitenessTest extends SharedCrawls {
  private static final Duration LATENCY = Duration.ofMillis(100);

  PolitenessTest(Platform platform) {
    super(platform);
  }

  private final Crawl byDefault = crawl(siteOf(3), "delayMs", null);

  @Test
  void byDefaultRequestsAreAQuarterOfASecondApart() {
    assertThat(byDefault.count("delayMs")).isEqualTo(250);
    assertThat(byDefault.count("fetched")).isEqualTo(4);
    assertThat(shortestGap(byDefault)).isGreaterThanOrEqualTo(Duration.ofMillis(250));
  }

  private final Crawl slowedBySite = crawl(siteOf(2).on("/robots.txt", crawlDelay("0.5")));

  @Test
  void aCrawlDelayHoldsAlsoWhereTheCrawlAsksForNone() {
    assertThat(slowedBySite.count("fetched")).isEqualTo(3);
    assertThat(shortestGap(slowedBySite)).isGreaterThanOrEqualTo(Duration.ofMillis(500));
  }

  private final Crawl slowedByEditor =
      crawl(siteOf(2).on("/robots.txt", crawlDelay("0.1")), "delayMs", 500);

  @Test
  void aShorterCrawlDelayDoesNotHurryTheCrawl() {
    assertThat(slowedByEditor.count("fetched")).isEqualTo(3);
    assertThat(shortestGap(slowedByEditor)).isGreaterThanOrEqualTo(Duration.ofMillis(500));
  }

  private final Overlap polite = new Overlap(1);
  private final Crawl oneByOne = crawl(polite.watch(siteOf(8)), "delayMs", 1);

  @Test
  void withAnyDelayAHostGetsOneRequestAtATime() {
    assertThat(oneByOne.count("fetched")).isEqualTo(9);
    assertThat(polite.most).hasValue(1);
  }

  private final Overlap eager = new Overlap(4);
  private final Crawl parallel = crawl(eager.watch(siteOf(24)));

  @Test
  void withNoDelayAHostGetsFourRequestsAtATime() {
    assertThat(parallel.count("fetched")).isEqualTo(25);
    assertThat(eager.most).hasValue(4);
  }

  private final Crawl throttled =
      crawl(
          siteOf(3).on("/1", inTurn(status(429).with("Retry-After", "2"), page("One", "Patience"))),
          "delayMs",
          1);

  @Test
  void retryAfterPausesTheWholeHostAndThenThePageIsFetched() {
    assertThat(throttled.find("patience")).containsExactly("/1");
    List<WebServer.Request> requests = throttled.web().requests();
    WebServer.Request refused = throttled.web().requestsFor("/1").getFirst();

    assertThat(requests.get(requests.indexOf(refused) + 1).since(refused))
        .isGreaterThanOrEqualTo(Duration.ofSeconds(2));
    assertThat(throttled.errors()).isEmpty();
  }

  private final Crawl overloaded = crawl(siteOf(1).on("/1", status(503)));

  @Test
  void anUnavailablePageIsTriedThreeTimesWithGrowingPauses() {
    assertThat(overloaded.errors().get("/1")).contains("503");
    List<WebServer.Request> tries = overloaded.web().requestsFor("/1");

    assertThat(tries).hasSize(3);
    assertThat(tries.get(1).since(tries.get(0))).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
    assertThat(tries.get(2).since(tries.get(1))).isGreaterThanOrEqualTo(Duration.ofSeconds(2));
  }

  private final Crawl flaky =
      crawl(siteOf(2).on("/1", inTurn(brokenOff(), page("One", "Whole"))).on("/2", status(404)));

  @Test
  void aBrokenConnectionIsTriedAgainAndAMissingPageIsNot() {
    assertThat(flaky.find("whole")).containsExactly("/1");
    assertThat(flaky.pagesAsked()).containsExactlyInAnyOrder("/", "/1", "/1", "/2");
    assertThat(flaky.errors()).containsOnlyKeys("/2");
  }

  /// A home page that links to `/1`, `/2` and so on.
  private WebServer siteOf(int pages) {
    return web()
        .withAnyPage()
        .on(
            "/",
            home(IntStream.rangeClosed(1, pages).mapToObj(i -> "/" + i).toArray(String[]::new)));
  }

  private static Reply crawlDelay(String seconds) {
    return text("User-agent: *\nCrawl-delay: " + seconds);
  }

  private static Duration shortestGap(Crawl crawl) {
    return crawl.done().web().requests().stream()
        .gather(Gatherers.windowSliding(2))
        .map(pair -> pair.getLast().since(pair.getFirst()))
        .min(Duration::compareTo)
        .orElseThrow();
  }

  /// Counts how many requests for numbered pages wait at once. It answers none before the expected
  /// number have come, and then slowly, so that any beyond those would be seen.
  private static final class Overlap {
    final AtomicInteger most = new AtomicInteger();
    private final AtomicInteger waiting = new AtomicInteger();
    private final CountDownLatch company;

    Overlap(int expected) {
      company = new CountDownLatch(expected);
    }

    WebServer watch(WebServer web) {
      return web.otherwise(target -> target.matches("/\\d+") ? counted(target) : status(404));
    }

    private Reply counted(String target) {
      most.accumulateAndGet(waiting.incrementAndGet(), Math::max);
      company.countDown();
      Reply answer =
          exchange -> {
            waiting.decrementAndGet();
            page(target, target).send(exchange);
          };
      return answer.after(LATENCY).after(company);
    }
  }
}
