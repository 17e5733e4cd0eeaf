package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Crawl.patiently;
import static dev.waymark.e2e.search.SiteSearch.SHOP;
import static dev.waymark.e2e.search.SiteSearch.document;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PinsAndMissesTest {
  private final SiteSearch search;

  PinsAndMissesTest(Site site) {
    search =
        new SiteSearch(site)
            .add(
                List.of(
                    document("/best", "Boots, socks and hats", "Boots, socks and hats"),
                    document("/middle", "Winter", "Boots, socks and hats"),
                    document(
                        "/last",
                        "Sundries",
                        "Among many other things we have boots, socks and hats for all")));
  }

  @Test
  void pinnedLinksComeFirstAtOnceHoweverTheQueryIsTypedUntilTheyAreRemoved() {
    List<String> unpinned = search.find("boots");

    search.pin("Boots", SHOP + "/sale", SHOP + "/last");

    assertThat(search.find("boots")).containsExactly("/sale", "/last", "/best", "/middle");
    assertThat(search.search(" BOOTS ").required("results"))
        .extracting(result -> result.path("pinned").asBoolean(false))
        .containsExactly(true, true, false, false);
    assertThat(search.find("winter boots")).doesNotContain("/sale");
    assertThat(pinnedQueries()).contains("Boots");

    search.pin("boots");

    assertThat(search.find("boots")).isEqualTo(unpinned).startsWith("/best");
    assertThat(pinnedQueries()).doesNotContain("Boots", "boots");
  }

  @Test
  void pagingPastPinsReachesEachResultOnce() {
    search.pin("socks", SHOP + "/middle", SHOP + "/sale");

    assertThat(
            IntStream.range(0, 5)
                .boxed()
                .flatMap(i -> search.find("socks", "size=1", "offset=" + i).stream()))
        .containsExactly("/middle", "/sale", "/best", "/last");
    assertThat(search.search("socks").required("total").asInt()).isEqualTo(4);
  }

  @Test
  void aPinWithAFragmentOrACampaignStandsForItsPage() {
    search.pin("hats", SHOP + "/last#sizes", SHOP + "/middle?utm_source=pin");

    JsonNode answer = search.search("hats");

    assertThat(answer.required("total").asInt()).isEqualTo(3);
    assertThat(answer.required("results"))
        .hasSize(3)
        .allMatch(result -> result.required("snippet").asString().contains("hats"));
  }

  @Test
  void aPinAnswersOnASiteWithNoPages(Site empty) {
    var other = new SiteSearch(empty);

    other.pin("jobs", SHOP + "/careers");

    assertThat(other.find("jobs")).containsExactly("/careers");
    assertThat(search.find("jobs")).isEmpty();
  }

  @Test
  void aQueryThatExpandsPastWhatAnIndexHoldsIsRefused() {
    Site site = search.site();
    var pin =
        Map.of(
            "q",
            "\ufdfa".repeat(200),
            "links",
            List.of(Map.of("url", "https://shop.example/", "title", "Shop")));

    assertThat(site.editor().put(site.at("/api/v1/pins"), pin).problem(400))
        .startsWith("q is too long");
  }

  @Test
  void aPinThatIsNoWebAddressIsRefused() {
    Site site = search.site();
    var pin =
        Map.of("q", "hats", "links", List.of(Map.of("url", "javascript:void(0)", "title", "Hats")));

    assertThat(site.editor().put(site.at("/api/v1/pins"), pin).problem(400)).contains("url");
    assertThat(pinnedQueries()).doesNotContain("hats");
  }

  @Test
  void queriesThatFoundNothingAreListedMostFrequentFirstOnceThreeClientsHaveSearchedThem() {
    search.searchAs("ada lovelace", "a", "a", "a", "a", "b");
    for (String client : List.of("a", "b", "c")) {
      search.search("claimed", "clientId=" + client);
    }
    search.searchAs("hats", "a", "b", "c");
    search.searchAs("gloves", "a", "b", "c");
    search.searchAs("Umbrella", "a", "b");
    search.searchAs("umbrella", "c", "d");

    patiently()
        .until(() ->
            search.list("/api/v1/search/misses").stream()
                .anyMatch(miss -> miss.required("searches").asInt() == 4));
    assertThat(search.list("/api/v1/search/misses"))
        .extracting(
            miss -> miss.required("query").asString(), miss -> miss.required("searches").asInt())
        .containsExactly(tuple("umbrella", 4), tuple("gloves", 3));
  }

  private List<String> pinnedQueries() {
    return search.get("/api/v1/pins").findValuesAsString("q");
  }
}
