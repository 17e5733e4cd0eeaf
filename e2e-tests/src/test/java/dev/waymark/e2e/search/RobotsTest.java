package dev.waymark.e2e.search;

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
import org.junit.jupiter.api.Test;

@MostlyWaits
class RobotsTest extends SharedCrawls {
  RobotsTest(Platform platform) {
    super(platform);
  }

  private final Crawl ruled =
      crawl(
          web()
              .withAnyPage()
              .on(
                  "/robots.txt",
                  text(
                      """
                      User-agent: *
                      Disallow: /

                      User-agent: waymark
                      Disallow: /private/
                      Allow: /private/open
                      Disallow: /*%2F*
                      Disallow: /größe
                      Disallow: /%E3%83%84
                      """))
              .on(
                  "/",
                  home(
                      "/private/shut",
                      "/private/open",
                      "/a%2Fb",
                      "/a/b",
                      "/größe",
                      "/gr%c3%b6%c3%9fen",
                      "/ツ",
                      "/grün")));

  @Test
  void theLongestRuleOfWaymarksOwnGroupDecides() {
    assertThat(ruled.indexed()).contains("/", "/private/open");
    assertThat(ruled.pagesAsked()).doesNotContain("/private/shut");
    assertThat(ruled.skipped().get("/private/shut")).contains("robots.txt");
    assertThat(ruled.count("errors")).isZero();
  }

  @Test
  void anEscapedSlashIsNoSlashAndAnAccentIsTheSameEscapedOrNot() {
    assertThat(ruled.pagesAsked())
        .containsExactlyInAnyOrder("/", "/private/open", "/a/b", "/gr%C3%BCn");
  }

  @Test
  void theCrawlerAsksForTheRulesFirstAndOnceAndAlwaysGivesItsName() {
    List<WebServer.Request> requests = ruled.done().web().requests();

    assertThat(ruled.web().requestsFor("/robots.txt")).containsExactly(requests.getFirst());
    assertThat(requests)
        .allSatisfy(
            request -> assertThat(request.headers().getFirst("User-Agent")).contains("Waymark"));
  }

  private final Crawl unavailable = crawl(web().withAnyPage().on("/robots.txt", status(503)));

  @Test
  void whileTheRulesAreUnavailableNothingIsCrawledAndTheCrawlSaysWhy() {
    assertThat(unavailable.failure()).contains("robots.txt", "503");
    assertThat(unavailable.web().requests())
        .extracting(WebServer.Request::target)
        .containsExactly("/robots.txt", "/robots.txt", "/robots.txt");
  }

  private final Crawl forbidden =
      crawl(web().withAnyPage().on("/robots.txt", text("User-agent: *\nDisallow: /")));

  @Test
  void aCrawlOfASiteThatForbidsEverythingFailsAndSaysWhy() {
    assertThat(forbidden.failure()).contains("robots.txt");
    assertThat(forbidden.web().requests()).hasSize(1);
  }

  private final Crawl moved =
      crawl(
          web()
              .withAnyPage()
              .on("/robots.txt", redirect(301, "/rules.txt"))
              .on("/rules.txt", text("User-agent: *\nDisallow: /shut"))
              .on("/", home("/open", "/shut", "/detour"))
              .on("/detour", redirect(302, "/shut/too")));

  @Test
  void rulesBehindARedirectHoldAlsoForWhereAPageRedirects() {
    assertThat(moved.pagesAsked()).containsExactlyInAnyOrder("/rules.txt", "/", "/open", "/detour");
  }

  private final Crawl unruled =
      crawl(
          web()
              .withAnyPage()
              .on(
                  "/",
                  page(
                      "Home",
                      links(
                              "/noindex",
                              "/nofollow",
                              "/none",
                              "/header-noindex",
                              "/header-nofollow",
                              "/for-waymark",
                              "/for-others",
                              "/header-for-others")
                          + "<a rel='ugc nofollow' href='/behind/rel'>comment</a>"))
              .on("/noindex", marked("noindex", "<meta name=robots content=noindex>"))
              .on("/nofollow", marked("nofollow", "<meta name=ROBOTS content='index, NoFollow'>"))
              .on("/none", marked("none", "<meta name=robots content=none>"))
              .on("/for-waymark", marked("for-waymark", "<meta name=waymark content=noindex>"))
              .on("/for-others", marked("for-others", "<meta name=otherbot content=none>"))
              .on("/header-noindex", marked("header-noindex", "").with("X-Robots-Tag", "noindex"))
              .on(
                  "/header-nofollow",
                  marked("header-nofollow", "").with("X-Robots-Tag", "nofollow"))
              .on(
                  "/header-for-others",
                  marked("header-for-others", "")
                      .with("X-Robots-Tag", "otherbot: noindex, nofollow")));

  @Test
  void withoutRulesEverythingIsCrawledAndTheirAbsenceIsNoError() {
    assertThat(unruled.indexed()).contains("/", "/for-others");
    assertThat(unruled.errors()).isEmpty();
  }

  @Test
  void noindexInATagOrAHeaderKeepsAPageOutUnlessItIsMeantForAnotherCrawler() {
    assertThat(unruled.find("marmalade"))
        .containsExactlyInAnyOrder(
            "/nofollow", "/header-nofollow", "/for-others", "/header-for-others");
    assertThat(unruled.skipped().get("/noindex")).contains("noindex");
  }

  @Test
  void nofollowInATagAHeaderOrALinkIsObeyedAndNoindexAloneLetsLinksBeFollowed() {
    assertThat(unruled.pagesAsked())
        .filteredOn(target -> target.startsWith("/behind/"))
        .containsExactlyInAnyOrder(
            "/behind/noindex",
            "/behind/header-noindex",
            "/behind/for-waymark",
            "/behind/for-others",
            "/behind/header-for-others");
  }

  private static Reply marked(String name, String head) {
    return page(name, head, "<p>Marmalade</p>" + links("/behind/" + name));
  }
}
