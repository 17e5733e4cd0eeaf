package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.SiteSearch.SHOP;
import static dev.waymark.e2e.search.SiteSearch.document;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SnippetsTest {
  private static final String FILLER = "Nothing of note happens in this sentence. ".repeat(100);

  private final SiteSearch search;

  SnippetsTest(Site site) {
    search =
        new SiteSearch(site)
            .add(
                List.of(
                    document(
                        "/long",
                        "Long",
                        FILLER
                            + "The lighthouse stands alone. "
                            + FILLER
                            + "A keeper climbs the lighthouse at dusk. "
                            + FILLER),
                    document(
                        "/marks",
                        "Marks",
                        "😀👩‍👩‍👧 Crème bru\u0302le\u0301e, İstanbul, Straße, ﬁne 𝒳: then the Café serves waffles"),
                    document("/emoji", "Emoji", "😀".repeat(500) + " pancake " + "😀".repeat(500)),
                    document("/forms", "Forms", "He Jumped, she jumps, and they keep JUMPING"),
                    document("/titled", "Semaphore", "Flags are held at arm's length. " + FILLER),
                    Map.of(
                        "url",
                        SHOP + "/markup",
                        "html",
                        "<p>Write <b>bold</b> as &lt;b&gt; &amp; be done")));
  }

  @Test
  void theSnippetIsTheShortPassageWithMostOfTheWords() {
    JsonNode result = search.first("lighthouse keeper");

    assertThat(result.required("snippet").asString())
        .contains("keeper climbs the lighthouse")
        .hasSizeLessThan(400);
    assertThat(highlighted(result)).containsExactly("keeper", "lighthouse");
  }

  @Test
  void highlightsCountUtf16UnitsPastEmojiAndAccents() {
    assertThat(highlighted(search.first("waffles cafe"))).containsExactly("Café", "waffles");
  }

  @Test
  void aSnippetSplitsNoCharacter() {
    JsonNode result = search.first("pancake");

    assertThat(highlighted(result)).containsExactly("pancake");
    assertThat(result.required("snippet").asString())
        .matches("[😀… ]*pancake[😀… ]*")
        .hasSizeLessThan(400);
  }

  @Test
  void everyFormOfAWordIsHighlightedAsItIsWritten() {
    assertThat(highlighted(search.first("jump"))).containsExactly("Jumped", "jumps", "JUMPING");
  }

  @Test
  void aPageThatMatchesByItsTitleShowsItsBeginning() {
    JsonNode result = search.first("semaphore");

    assertThat(result.required("snippet").asString()).startsWith("Flags are held");
    assertThat(highlighted(result)).isEmpty();
  }

  @Test
  void aSnippetIsPlainText() {
    assertThat(search.first("bold").required("snippet").asString())
        .isEqualTo("Write bold as <b> & be done");
  }

  private static List<String> highlighted(JsonNode result) {
    String snippet = result.required("snippet").asString();
    return result
        .required("highlights")
        .valueStream()
        .map(range -> snippet.substring(range.required(0).asInt(), range.required(1).asInt()))
        .toList();
  }
}
