package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Reply.brokenOff;
import static dev.waymark.e2e.search.Reply.home;
import static dev.waymark.e2e.search.Reply.links;
import static dev.waymark.e2e.search.Reply.page;
import static dev.waymark.e2e.search.Reply.redirect;
import static dev.waymark.e2e.search.Reply.status;
import static dev.waymark.e2e.search.Reply.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.MostlyWaits;
import dev.waymark.e2e.support.Platform;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

@MostlyWaits
class RecrawlTest extends SharedCrawls {
  private static final String NEW_YEAR = "Fri, 01 Jan 2027 00:00:00 GMT";
  private static final String[] LINKED = {
    "/tagged",
    "/dated",
    "/same",
    "/edited",
    "/missing",
    "/gone",
    "/locked",
    "/hidden",
    "/shut",
    "/moved",
    "/failing"
  };

  private final WebServer web =
      web()
          .withAnyPage()
          .on("/", page("Home", links(LINKED) + links("/orphan", "/lost-orphan")))
          .on(
              "/tagged",
              page("Tagged", "Apricot" + links("/behind"))
                  .unless("If-None-Match", "\"v1\"")
                  .with("ETag", "\"v1\""))
          .on(
              "/dated",
              page("Dated", "Banana")
                  .unless("If-Modified-Since", NEW_YEAR)
                  .with("Last-Modified", NEW_YEAR))
          .on("/edited", page("Edited", "Cherry"));
  private final Crawl first = crawl(web);
  private final Crawl beforeOutage =
      crawl(web().on("/", home("/a")).on("/a", page("A", "Elderberry")));
  private final Crawl beforeErrors =
      crawl(web().on("/", home("/a")).on("/a", page("A", "Elderberry")));
  private final Crawl beforeBlock =
      crawl(web().on("/", home("/a")).on("/a", page("A", "Elderberry")));
  private final Crawl beforeFirewall =
      crawl(web().on("/", home("/a")).on("/a", page("A", "Elderberry")));
  private final Crawl beforePrivacy =
      crawl(web().withAnyPage().on("/", home("/private", "/unlinked", "/filtered")));
  private Crawl second;
  private Crawl afterPrivacy;
  private Crawl duringFirewall;
  private Crawl duringOutage;
  private Crawl duringErrors;
  private Crawl duringBlock;

  RecrawlTest(Platform platform) {
    super(platform);
  }

  @BeforeAll
  void changeTheSitesAndCrawlThemAgain() {
    beforeOutage
        .done()
        .web()
        .otherwise(_ -> brokenOff())
        .on("/", brokenOff())
        .on("/a", brokenOff());
    duringOutage = beforeOutage.again();
    beforeErrors.done().web().on("/", status(500)).on("/a", status(500));
    duringErrors = beforeErrors.again();
    beforeBlock.done().web().on("/", status(404)).on("/a", status(403));
    duringBlock = beforeBlock.again();
    beforeFirewall
        .done()
        .web()
        .on("/", Reply.inTurn(home("/a"), status(403)))
        .on("/a", status(403));
    duringFirewall = beforeFirewall.again();
    assertThat(beforePrivacy.indexed()).hasSize(4);
    beforePrivacy
        .web()
        .on("/", home("/private", "/filtered"))
        .on("/filtered", Reply.inTurn(status(403), page("Filtered", "Refused only once")))
        .on("/private", status(403))
        .on("/unlinked", status(451));
    afterPrivacy = beforePrivacy.again();

    assertThat(first.indexed()).contains(LINKED).hasSize(15);
    assertThat(first.find("cherry")).containsExactly("/edited");
    web.on("/", page("Home", links(LINKED) + links("/added")))
        .on("/robots.txt", text("User-agent: *\nDisallow: /shut"))
        .on("/edited", page("Edited", "Damson"))
        .on("/missing", status(404))
        .on("/gone", status(410))
        .on("/locked", status(401))
        .on("/lost-orphan", status(404))
        .on("/hidden", page("Hidden", "<meta name=robots content=noindex>", "Hidden"))
        .on("/moved", redirect(301, "/new-place"))
        .on("/failing", status(500));
    second = first.again();
  }

  @Test
  void aRecrawlSendsEachPagesValidatorAndKeepsWhatHasNotChanged() {
    assertThat(second.find("apricot banana")).containsExactlyInAnyOrder("/tagged", "/dated");
    assertThat(sent("/tagged", "If-None-Match")).containsExactly(null, "\"v1\"");
    assertThat(sent("/dated", "If-Modified-Since")).containsExactly(null, NEW_YEAR);
  }

  @Test
  void pagesThatAnswer304OrTheSameBytesCountAsUnchanged() {
    assertThat(first.count("unchanged")).isZero();
    assertThat(second.count("unchanged"))
        .isEqualTo(List.of("/tagged", "/dated", "/same", "/behind", "/orphan").size());
  }

  @Test
  void theLinksOfAnUnchangedPageStillCount() {
    second.done();

    assertThat(web.requestsFor("/behind")).hasSize(2);
    assertThat(
            second.search().page(web.url("/behind")).expect(200).json().required("inlinks").asInt())
        .isEqualTo(1);
  }

  @Test
  void anEditedPageIsFoundByItsNewWordsOnly() {
    assertThat(second.find("cherry")).isEmpty();
    assertThat(second.find("damson")).containsExactly("/edited");
  }

  @Test
  void pagesThatAreNowMissingHiddenForbiddenOrMovedAreRemoved() {
    assertThat(second.indexed())
        .doesNotContain("/missing", "/gone", "/locked", "/hidden", "/shut", "/moved")
        .contains("/new-place", "/added");
    assertThat(second.find("missing gone hidden shut moved")).isSubsetOf("/new-place");
  }

  @Test
  void aPageThatNothingLinksToAnyMoreStaysForAsLongAsItAnswers() {
    assertThat(second.indexed()).contains("/orphan").doesNotContain("/lost-orphan");
  }

  @Test
  void aPageThatFailsForNowIsKept() {
    assertThat(second.errors().get("/failing")).contains("500");
    assertThat(second.find("failing")).containsExactly("/failing");
  }

  @Test
  void aPageThatHasBecomePrivateIsRemoved() {
    assertThat(afterPrivacy.errors().get("/private")).contains("403");
    assertThat(afterPrivacy.indexed()).containsExactlyInAnyOrder("/", "/filtered");
  }

  @Test
  void aFirewallThatShutsTheCrawlerOutMidwayRemovesNothing() {
    assertThat(duringFirewall.errors().get("/a")).contains("403");
    assertThat(duringFirewall.find("elderberry")).containsExactly("/a");
  }

  @Test
  void aSiteThatIsDownOrRefusesEveryRequestKeepsItsPages() {
    assertThat(List.of(duringOutage, duringErrors, duringBlock))
        .allSatisfy(crawl -> {
          assertThat(crawl.failure()).isNotBlank();
          assertThat(crawl.search().indexed()).containsExactlyInAnyOrder("/", "/a");
          assertThat(crawl.search().find("elderberry")).containsExactly("/a");
        });
  }

  private List<String> sent(String target, String header) {
    return web.requestsFor(target).stream()
        .map(request -> request.headers().getFirst(header))
        .toList();
  }
}
