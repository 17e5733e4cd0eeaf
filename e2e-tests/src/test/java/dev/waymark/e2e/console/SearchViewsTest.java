package dev.waymark.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.options.AriaRole;
import dev.waymark.e2e.support.Chromium;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Tab;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith({SharedPlatform.class, Chromium.class})
class SearchViewsTest {
  @Test
  void queriesAreDeletedAndBlockedAndAMissGetsAPin(Site site, Tab tab) {
    site.importQueries("tents,9", "casino night,5", "typo,2");
    Stream.of("a", "b", "c")
        .forEach(client ->
            site.editor().get(site.at("/api/v1/search?q=refund&clientId=" + client)).expect(200));
    await()
        .until(() -> site.editor().get(site.at("/api/v1/search/misses")).body().contains("refund"));
    Console console = Console.signIn(tab, site, site.editor(), "suggestions");

    console.confirm("Delete typo");
    tab.field("Terms").fill("casino");
    tab.press("Save");

    assertThat(console.card("Top queries").locator("td.long")).hasText(new String[] {"tents"});
    await().until(() -> site.suggest("").equals(List.of("tents")));
    tab.follow("Pin a page");
    tab.field("Address").fill("nonsense");
    tab.field("Title").fill("Returns");
    tab.press("Pin");
    assertThat(tab.page().getByRole(AriaRole.ALERT)).containsText("must be an absolute");
    tab.field("Address").fill("https://shop.example/returns");
    tab.press("Pin");
    assertThat(console.card("Pinned pages")).containsText("refundReturns");
    assertThat(site.visitor().get(site.at("/api/v1/search?q=refund")).body())
        .contains("shop.example/returns");
    tab.press("Unpin Returns");
    assertThat(console.card("Pinned pages")).containsText("Nothing is pinned");
  }

  @Test
  void aCrawlIsFollowedToItsEndAndItsPageExplainedAndDeleted(Site site, Tab tab) {
    String shop = tab.serve("<p>Tents for two. <a href='/a/a/a/a/a'>Trap</a>");
    Console console = Console.signIn(tab, site, site.editor(), "crawls");
    tab.field("Address").fill(shop);
    tab.field("Repeat").selectOption("1d");

    tab.press("Start crawl");

    assertThat(console.card("Progress")).containsText(Pattern.compile("done.*Indexed1"));
    assertThat(console.card("Left out")).containsText("/a/a/a/a/a");
    tab.audit();
    tab.press("Stop repeating");
    assertThat(console.card("Progress")).not().containsText("Repeats");
    console.open("pages");
    tab.field("Query").fill("tents");
    tab.press("Search");
    assertThat(console.card("Results").locator("[data-label=Score]"))
        .hasText(Pattern.compile("\\d"));
    console.confirm("Delete " + shop + "/");
    assertThat(console.card("Results")).containsText("Nothing was found");
  }
}
