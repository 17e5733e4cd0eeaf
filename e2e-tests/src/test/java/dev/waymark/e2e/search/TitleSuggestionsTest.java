package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Crawl.patiently;
import static dev.waymark.e2e.search.Reply.home;
import static dev.waymark.e2e.search.Reply.page;
import static dev.waymark.e2e.search.Reply.status;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TitleSuggestionsTest extends SharedCrawls {
  private static final List<String> KINDS =
      List.of("chairs", "gloves", "hoses", "lamps", "sheds", "tools");

  private final Crawl fresh = crawl(shop());
  private final Crawl changing = crawl(shop());

  TitleSuggestionsTest(Platform platform) {
    super(platform);
  }

  @Test
  void titlesAreSuggestedWithoutTheSitesNameAndBelowAnythingSearched() {
    Site site = awaitTitles(fresh);
    assertThat(site.scores("garden").values())
        .allSatisfy(score -> assertThat(score).isPositive().isLessThanOrEqualTo(0.1));

    site.importQueries("garden zebra,1");

    assertThat(site.suggest("garden")).startsWith("garden zebra");
  }

  @Test
  void aRecrawlAddsAndRemovesTitlesButRaisesNoScoreAndRevivesNothingThatAnEditorDeleted() {
    Site site = awaitTitles(changing);
    site.editor().delete(site.at("/api/v1/queries?q=garden+hoses")).expect(204);
    patiently().until(() -> !site.suggest("garden").contains("garden hoses"));
    Map<String, Double> before = site.scores("garden");

    changing.web().on("/lamps", status(404)).on("/sheds", product("ponds"));
    changing.again().done();

    patiently()
        .untilAsserted(() ->
            assertThat(site.suggest("garden"))
                .containsExactlyInAnyOrder(
                    "garden chairs", "garden gloves", "garden ponds", "garden tools"));
    assertThat(site.scores("garden"))
        .allSatisfy((title, score) ->
            assertThat(score).as(title).isLessThanOrEqualTo(before.getOrDefault(title, 0.1)));
  }

  private WebServer shop() {
    WebServer web = web().on("/", home(KINDS.toArray(String[]::new)));
    KINDS.forEach(kind -> web.on("/" + kind, product(kind)));
    return web;
  }

  private static Reply product(String kind) {
    return page("Garden " + kind + " | Shop", "All our " + kind);
  }

  private static Site awaitTitles(Crawl crawl) {
    Site site = crawl.done().search().site();
    patiently()
        .untilAsserted(() ->
            assertThat(site.suggest("garden"))
                .containsExactlyInAnyOrderElementsOf(
                    KINDS.stream().map(kind -> "garden " + kind).toList()));
    return site;
  }
}
