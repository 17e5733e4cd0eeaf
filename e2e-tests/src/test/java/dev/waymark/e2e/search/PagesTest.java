package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Reply.home;
import static dev.waymark.e2e.search.Reply.links;
import static dev.waymark.e2e.search.Reply.page;
import static dev.waymark.e2e.search.Reply.redirect;
import static dev.waymark.e2e.support.Client.encode;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/// What an editor can learn about a page, and do to it.
class PagesTest extends SharedCrawls {
  private static final List<String> ALL = List.of("/", "/a", "/b", "/x", "/y");

  /// Nothing but their links tells `/x` and `/y` apart.
  private final WebServer web =
      web()
          .on("/", home("/a", "/b", "/x", "/y"))
          .on("/a", page("Alpha", "Brass" + links("/y", "/y#again", "/a")))
          .on("/b", page("Beta", "Brass lantern" + links("/old-y")))
          .on("/old-y", redirect(301, "/y"))
          .on("/x", page("Compass north", "A compass for sailors"))
          .on("/y", page("Compass south", "A compass for sailors"));

  private final Crawl crawl = crawl(web);
  private final Crawl toPrune = crawl(web);

  PagesTest(Platform platform) {
    super(platform);
  }

  @Test
  void aPageTellsItsTitleSourceAndChecksum() {
    JsonNode page = about("/a");

    assertThat(page.required("title").asString()).isEqualTo("Alpha");
    assertThat(page.required("source").asString()).isEqualTo("crawl");
    assertThat(page.required("checksum")).isNotEqualTo(about("/b").required("checksum"));
    crawl.search().page(web.url("/unknown")).problem(404);
  }

  @Test
  void inlinksCountEachOtherPageOnceAlsoThroughARedirect() {
    assertThat(ALL)
        .map(target -> about(target).required("inlinks").asInt())
        .containsExactly(0, 1, 1, 1, 3);
  }

  @Test
  void ranksAverageOneAndFollowTheLinks() {
    // Each page gets the same share of random jumps, which is all that the home page has.
    double jumps = rankOf("/");

    assertThat(ALL.stream().mapToDouble(this::rankOf).sum()).isCloseTo(ALL.size(), within(0.01));
    assertThat(rankOf("/x")).isCloseTo(jumps + 0.85 * jumps / 4, within(0.01));
    assertThat(rankOf("/y"))
        .isCloseTo(rankOf("/x") + 0.85 * (rankOf("/a") + rankOf("/b")), within(0.01));
  }

  @Test
  void ofTwoEqualPagesTheBetterLinkedComesFirstAndTheExplanationSaysSo() {
    JsonNode first = explain("compass", "/y").expect(200).json();
    JsonNode second = explain("compass", "/x").expect(200).json();

    assertThat(crawl.find("compass")).containsExactly("/y", "/x");
    assertThat(List.of(first, second))
        .map(why -> why.required("position").asInt())
        .containsExactly(1, 2);
    assertThat(first.at("/score/pageRank").asDouble())
        .isGreaterThan(second.at("/score/pageRank").asDouble());
    assertThat(first.at("/score/total").asDouble())
        .isGreaterThan(second.at("/score/total").asDouble());
    assertThat(first.at("/words/0/inTitle").asBoolean()).isTrue();
  }

  @Test
  void theExplanationTellsAllWordsFromSomeAndFromNone() {
    assertThat(List.of("/b", "/a", "/x"))
        .map(target -> explain("brass lantern", target).expect(200).json())
        .extracting(
            why -> why.required("matches").asBoolean(),
            why -> why.required("hasAllWords").asBoolean(),
            why -> why.path("position").asInt(0))
        .containsExactly(tuple(true, true, 1), tuple(true, false, 2), tuple(false, false, 0));
    explain("brass", "/unknown").problem(404);
  }

  @Test
  void aDeletedPageLeavesAtOnceEvenTheAnswersThatWereCached() {
    SiteSearch search = toPrune.done().search();
    assertThat(search.find("compass")).isEqualTo(search.find("compass")).contains("/y");

    search.delete(web.url("/y")).expect(204);

    assertThat(search.find("compass")).containsExactly("/x");
    search.page(web.url("/y")).problem(404);
    search.delete(web.url("/y")).problem(404);
    assertThat(crawl.find("compass")).contains("/y");
  }

  @Test
  void anotherSiteSeesNeitherThePagesNorTheCrawl() {
    assertThat(crawl.find("compass")).isNotEmpty();
    SiteSearch other = newSite();
    Site site = other.site();

    assertThat(other.find("compass")).isEmpty();
    assertThat(other.export()).isEmpty();
    assertThat(other.list("/api/v1/pages")).isEmpty();
    assertThat(other.list("/api/v1/crawls")).isEmpty();
    other.page(web.url("/x")).problem(404);
    other.delete(web.url("/x")).problem(404);
    site.editor().get(site.at("/api/v1/crawls/" + crawl.id())).problem(404);
    site.editor().get(site.at("/api/v1/crawls/" + crawl.id() + "/problems")).problem(404);
    site.editor().delete(site.at("/api/v1/crawls/" + crawl.id())).problem(404);
  }

  private JsonNode about(String target) {
    return crawl.done().search().page(web.url(target)).expect(200).json();
  }

  private double rankOf(String target) {
    return about(target).required("pageRank").asDouble();
  }

  private Answer explain(String query, String target) {
    Site site = crawl.done().search().site();
    return site.editor()
        .get(
            site.at(
                "/api/v1/search/explain?q=" + encode(query) + "&url=" + encode(web.url(target))));
  }
}
