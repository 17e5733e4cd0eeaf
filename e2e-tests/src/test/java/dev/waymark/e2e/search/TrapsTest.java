package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Reply.bytes;
import static dev.waymark.e2e.search.Reply.gzip;
import static dev.waymark.e2e.search.Reply.home;
import static dev.waymark.e2e.search.Reply.links;
import static dev.waymark.e2e.search.Reply.page;
import static dev.waymark.e2e.search.Reply.redirect;
import static dev.waymark.e2e.search.Reply.status;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.MostlyWaits;
import dev.waymark.e2e.support.Platform;
import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/// Sites and answers that have no end.
@MostlyWaits
class TrapsTest extends SharedCrawls {
  private static final Reply REAL = page("Real", "Rhubarb");

  TrapsTest(Platform platform) {
    super(platform);
  }

  private final Crawl nested =
      crawlWith("/a/", target -> page("At " + target, links(target.endsWith("/a/") ? "b/" : "a/")));

  @Test
  void aPathThatRepeatsItselfIsLeft() {
    assertThat(nested.find("rhubarb")).containsExactly("/real");
    assertThat(nested.pagesAsked()).contains("/a/b/a/b/").hasSizeLessThan(12);
    assertThat(nested.skipped()).hasSize(1);
  }

  private final Crawl calendar = crawlWith("/calendar?month=2027-01", TrapsTest::month);

  @Test
  void aCalendarIsLeftAfterAFewMonthsEachWay() {
    assertThat(calendar.find("rhubarb")).containsExactly("/real");
    assertThat(calendar.pagesAsked())
        .contains("/calendar?month=2026-11", "/calendar?month=2027-03")
        .hasSizeLessThan(20);
  }

  private final Crawl movedOn = crawlWith("/events/2027-01", TrapsTest::month);

  @Test
  void monthsThatTheSiteHasLeftBehindDoNotLeadARecrawlFurtherBack() {
    List<String> before = movedOn.indexed();
    movedOn.web().on("/", home("/events/2027-04", "/real"));

    List<String> after = movedOn.again().indexed();

    assertThat(earliestMonth(after)).isEqualTo(earliestMonth(before));
    assertThat(after).hasSizeGreaterThan(before.size());
  }

  private final Crawl counter =
      crawlWith(
          "/list/1",
          target -> page("List " + numberIn(target), links("/list/" + (numberIn(target) + 1))));

  @Test
  void aChainOfPagesThatDifferOnlyInNumbersIsLeftAfterAHundred() {
    assertThat(counter.find("rhubarb")).containsExactly("/real");
    assertThat(counter.pagesAsked()).contains("/list/100").doesNotContain("/list/105");
  }

  private final AtomicInteger sessions = new AtomicInteger();
  private final Crawl tracked =
      crawlWith(
          "/shop",
          target -> {
            String session = "%032x".formatted(sessions.incrementAndGet());
            return page(
                "Shop " + target,
                links(
                    "/shop?PHPSESSID=" + session,
                    "/cart;jsessionid=" + session,
                    "/item?id=7&amp;sessionid=" + session,
                    "/item?utm_source=" + session + "&amp;id=8"));
          });

  @Test
  void sessionIdsAndCampaignsAreCutFromAddresses() {
    assertThat(tracked.pagesAsked())
        .containsExactlyInAnyOrder("/", "/real", "/shop", "/cart", "/item?id=7", "/item?id=8")
        .containsExactlyInAnyOrderElementsOf(tracked.indexed());
  }

  private final Crawl redirected =
      crawlWith("/hop/1", target -> redirect(302, "/hop/" + (numberIn(target) + 1)));

  @Test
  void redirectsWithoutEndAreLeft() {
    assertThat(redirected.find("rhubarb")).containsExactly("/real");
    assertThat(redirected.pagesAsked()).hasSizeLessThan(30);
  }

  private final Crawl flooded =
      crawlWith("/flood", _ -> endless("flood ".repeat(10_000), Duration.ZERO));

  @Test
  void aBodyThatNeverEndsIsGivenUpAtTheSizeLimit() {
    assertThat(flooded.errors().get("/flood")).contains("limit of 10,485,760 bytes");
    assertThat(flooded.indexed()).containsExactlyInAnyOrder("/", "/real");
  }

  private final Crawl trickled = crawlWith("/drip", _ -> endless("drip ", Duration.ofMillis(100)));

  @Test
  void aBodyThatTricklesIsGivenUpAtTheTimeLimit() {
    assertThat(trickled.errors().get("/drip")).contains("limit of 5 s");
    assertThat(trickled.indexed()).containsExactlyInAnyOrder("/", "/real");
  }

  private final byte[] bomb = gzip(new byte[30 << 20]);
  private final Crawl bombed =
      crawlWith("/bomb", _ -> bytes("text/html", bomb).with("Content-Encoding", "gzip"));

  @Test
  void aSmallBodyThatExpandsHugelyIsGivenUpAtTheSizeLimit() {
    assertThat(bombed.errors().get("/bomb")).contains("limit of 10,485,760 bytes");
    assertThat(bombed.indexed()).containsExactlyInAnyOrder("/", "/real");
  }

  private final Crawl padded =
      crawlWith(
          "/padded",
          _ ->
              page(
                  "Padded",
                  "<meta http-equiv=refresh content=\"0;" + " ".repeat(1 << 20) + "'a'b\">",
                  "Sorrel"));

  @Test
  void aMegabyteOfSpacesInARefreshDoesNotStallTheCrawl() {
    assertThat(padded.find("sorrel")).containsExactly("/padded");
  }

  /// Crawls a site of a home page, a real page and a trap.
  private Crawl crawlWith(String entrance, Function<String, Reply> trap) {
    return crawl(
        web()
            .on("/robots.txt", status(404))
            .on("/sitemap.xml", status(404))
            .on("/", home(entrance, "/real"))
            .on("/real", REAL)
            .otherwise(trap));
  }

  /// A calendar's page, for a target that ends with its month.
  private static Reply month(String target) {
    String start = target.substring(0, target.length() - "2027-01".length());
    var month = YearMonth.parse(target.substring(start.length()));
    return page(
        "Events in " + month,
        "<p>No events</p>" + links(start + month.minusMonths(1), start + month.plusMonths(1)));
  }

  private static String earliestMonth(List<String> targets) {
    return targets.stream()
        .filter(target -> target.startsWith("/events/"))
        .min(String::compareTo)
        .orElseThrow();
  }

  private static int numberIn(String target) {
    return Integer.parseInt(target.replaceAll("\\D", ""));
  }

  private static Reply endless(String piece, Duration pause) {
    return exchange -> {
      exchange.getResponseHeaders().set("Content-Type", "text/html");
      exchange.sendResponseHeaders(200, 0);
      while (true) {
        exchange.getResponseBody().write(piece.getBytes(UTF_8));
        exchange.getResponseBody().flush();
        Thread.sleep(pause);
      }
    };
  }
}
