package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Reply.home;
import static dev.waymark.e2e.search.Reply.page;
import static dev.waymark.e2e.search.Reply.redirect;
import static dev.waymark.e2e.search.Reply.text;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Platform;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/// The platform may crawl 127.0.0.1 and no other private address. Every way tried here leads to a
/// server of this test's own on 127.0.0.2.
class AddressGuardTest extends SharedCrawls {
  private static final List<String> SPELLINGS =
      List.of(
          "2130706434",
          "0x7f000002",
          "127.2",
          "127.000.000.002",
          "[::ffff:127.0.0.2]",
          "[::ffff:7f00:2]");

  private final WebServer forbidden = keep(new WebServer("127.0.0.2")).withAnyPage();

  AddressGuardTest(Platform platform) {
    super(platform);
  }

  private final Crawl seeded = crawl(forbidden);

  @Test
  void aSeedIsRefusedAndTheCrawlNamesTheSettingThatWouldAllowIt() {
    assertThat(seeded.failure()).contains("127.0.0.2", "allowed-private-hosts");
    assertThat(forbidden.requests()).isEmpty();
  }

  private final Map<String, Crawl> spelt =
      SPELLINGS.stream()
          .collect(
              toMap(
                  host -> host,
                  host ->
                      seeded
                          .search()
                          .crawl(
                              forbidden,
                              "seeds",
                              List.of("http://" + host + ":" + forbidden.port() + "/"))));

  @Test
  void aSeedIsRefusedInEverySpellingOfItsAddress() {
    assertThat(spelt)
        .allSatisfy((host, crawl) ->
            assertThat(crawl.failure())
                .as(host)
                .containsAnyOf("allowed-private-hosts", "could not be resolved"));
    assertThat(forbidden.requests()).isEmpty();
  }

  /// The second seed brings the forbidden server into scope, so that only the guard protects it.
  private final Crawl lured =
      crawlBesideForbidden(
          web()
              .on("/robots.txt", text("Sitemap: " + forbidden.url("/map.xml")))
              .on(
                  "/",
                  home(
                      forbidden.url("/linked"),
                      "http://127.0.0.1@127.0.0.2:" + forbidden.port() + "/disguised",
                      "/moved",
                      "/copy"))
              .on("/moved", redirect(302, forbidden.url("/redirected")))
              .on(
                  "/copy",
                  page(
                      "Copy",
                      "<link rel=canonical href='" + forbidden.url("/original") + "'>",
                      "Copy")));

  private Crawl crawlBesideForbidden(WebServer web) {
    return crawl(web, "seeds", List.of(web.url("/"), forbidden.url("/")));
  }

  @Test
  void noLinkRedirectCanonicalOrSitemapOfAnAllowedSiteLeadsThere() {
    assertThat(lured.indexed()).containsExactlyInAnyOrder("/", "/copy");
    assertThat(lured.errors())
        .isNotEmpty()
        .allSatisfy((_, reason) -> assertThat(reason).contains("allowed-private-hosts"));
    assertThat(forbidden.requests()).isEmpty();
  }

  private final Crawl ruledFromThere =
      crawl(web().withAnyPage().on("/robots.txt", redirect(302, forbidden.url("/robots.txt"))));

  @Test
  void aRedirectOfRobotsTxtDoesNotLeadThere() {
    assertThat(ruledFromThere.failure()).contains("allowed-private-hosts");
    assertThat(forbidden.requests()).isEmpty();
  }

  @Test
  void aServerOnThatAddressDoesAnswerAndRecordOthers() {
    WebServer twin = keep(new WebServer("127.0.0.2")).withAnyPage();

    new Client(URI.create(twin.url("")), Map.of()).get("/hello").expect(200);

    assertThat(twin.pagesAsked()).containsExactly("/hello");
  }
}
