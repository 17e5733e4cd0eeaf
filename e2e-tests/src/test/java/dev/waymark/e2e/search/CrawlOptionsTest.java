package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Crawl.patiently;
import static dev.waymark.e2e.search.Reply.home;
import static dev.waymark.e2e.search.Reply.inTurn;
import static dev.waymark.e2e.search.Reply.page;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.MostlyWaits;
import dev.waymark.e2e.support.Platform;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@MostlyWaits
class CrawlOptionsTest extends SharedCrawls {
  private final SiteSearch idle = newSite();

  CrawlOptionsTest(Platform platform) {
    super(platform);
  }

  private final Crawl limited =
      crawl(
          web()
              .withAnyPage()
              .on("/", home(IntStream.range(0, 30).mapToObj(i -> "/" + i).toArray(String[]::new))),
          "maxPages",
          7);

  @Test
  void aCrawlAsksForNoMoreThanMaxPages() {
    assertThat(limited.pagesAsked()).hasSize(7);
    assertThat(limited.indexed()).containsExactlyInAnyOrderElementsOf(limited.pagesAsked());
    assertThat(limited.count("fetched")).isEqualTo(7);
  }

  private final Crawl filtered = crawlFiltered(web().withAnyPage());

  private Crawl crawlFiltered(WebServer web) {
    return crawl(
        web.on(
            "/",
            home(
                "/docs/a",
                "/docs/a.bak",
                "/docs/a.bak.html",
                "/docs/v1/old/a",
                "/docs/a?draft=1",
                "/blog/a",
                "/blog/docs/a",
                "/help/a")),
        "include",
        List.of("/docs/", web.url("/help")),
        "exclude",
        List.of("*.bak$", "/docs/*/old/", "draft="));
  }

  @Test
  void onlyWhatIsIncludedAndNotExcludedIsAskedForBesideTheSeed() {
    assertThat(filtered.pagesAsked())
        .containsExactlyInAnyOrder("/", "/docs/a", "/docs/a.bak.html", "/help/a");
  }

  @Test
  void aSeedThatIsNotIncludedIsNotIndexed() {
    assertThat(filtered.indexed())
        .containsExactlyInAnyOrder("/docs/a", "/docs/a.bak.html", "/help/a");
  }

  private final Crawl ofNothing = crawl(web());

  @Test
  void aCrawlWhoseSeedIsMissingFailsAndSaysWhy() {
    assertThat(ofNothing.failure()).contains("404");
    assertThat(ofNothing.count("errors")).isEqualTo(1);
  }

  @Test
  void aCancelledCrawlFollowsNoMoreLinks() {
    var gate = new CountDownLatch(1);
    WebServer web =
        web().withAnyPage().on("/", home("/held")).on("/held", home("/beyond").after(gate));
    Crawl cancelled = crawl(web);
    patiently().until(() -> web.pagesAsked().contains("/held"));
    assertThat(cancelled.status().required("state").asString()).isEqualTo("running");

    cancelled.cancel().expect(204);
    gate.countDown();

    // A crawl that begins later takes all the steps that the cancelled one had left, and more.
    cancelled.search().crawl(web().withAnyPage().on("/", home("/a"))).done();
    assertThat(cancelled.endedAs("cancelled").has("finishedAt")).isTrue();
    assertThat(web.pagesAsked()).doesNotContain("/beyond");
  }

  private final Crawl repeated =
      crawl(
          web().on("/", inTurn(page("News", "Monday"), page("News", "Tuesday"))),
          "repeatEvery",
          "1s");

  @Test
  void aCrawlRepeatsUnderNewIdsUntilAnyOfThemIsCancelled() {
    SiteSearch search = repeated.search();
    patiently().until(() -> search.find("tuesday").contains("/"));

    repeated.cancel().expect(204);

    List<JsonNode> series = search.list("/api/v1/crawls");
    assertThat(series)
        .hasSizeGreaterThan(1)
        .noneMatch(crawl ->
            crawl.hasNonNull("repeatsAt") || crawl.required("state").asString().equals("running"));
    assertThat(series.reversed().stream().map(crawl -> crawl.required("id").asLong()))
        .startsWith(repeated.id())
        .isSorted();
  }

  private final Crawl daily = crawl(web().withAnyPage(), "repeatEvery", "1d");

  @Test
  void aFinishedCrawlSaysWhenItRepeats() {
    JsonNode end = daily.endedAs("done");

    assertThat(Instant.parse(end.required("repeatsAt").asString()).minus(Duration.ofDays(1)))
        .isBetween(
            Instant.parse(end.required("startedAt").asString()),
            Instant.parse(end.required("finishedAt").asString()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          seeds       | {}
          seeds       | {"seeds": []}
          seeds       | {"seeds": [null]}
          seeds       | {"seeds": ["mailto:ada@shop.example"]}
          seeds       | {"seeds": ["http://"]}
          maxPages    | {"seeds": ["SEED"], "maxPages": 0}
          delayMs     | {"seeds": ["SEED"], "delayMs": -1}
          include     | {"seeds": ["SEED"], "include": [null]}
          repeatEvery | {"seeds": ["SEED"], "repeatEvery": "often"}
          repeatEvery | {"seeds": ["SEED"], "repeatEvery": "10ms"}
          repeatEvery | {"seeds": ["SEED"], "repeatEvery": "99999999999999d"}
          """)
  void aBadRequestNamesItsFieldAndStartsNothing(String field, String body) {
    assertThat(idle.sendCrawl(body.replace("SEED", daily.web().url("/"))).problem(400))
        .contains(field);
    assertThat(idle.list("/api/v1/crawls")).isEmpty();
  }
}
