package dev.waymark.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import dev.waymark.e2e.support.Chromium;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.json.JsonMapper;

/// `<waymark-search>` on a page of another origin.
@ExtendWith({SharedPlatform.class, Chromium.class})
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SearchBoxTest {
  private final List<String> counted = new ArrayList<>();
  private Site site;
  private Tab tab;
  private Locator box;
  private Locator options;
  private Locator titles;

  @BeforeAll
  void stock(Site given) {
    site = given;
    site.importQueries("new tents,9", "news,5", "newts,2", "<i id=injected>,1", "old,5,2020-01-01");
    site.search(
        "ferry strike", IntStream.range(0, 50).mapToObj(Integer::toString).toArray(String[]::new));
    await().until(() -> site.visitor().get(site.at("/api/v1/trending")).body().contains("ferry"));
    Console.load(
        site,
        "documents",
        Stream.concat(
                IntStream.range(0, 12)
                    .mapToObj(number ->
                        Map.of(
                            "url",
                            "https://shop.example/" + number,
                            "title",
                            "Tent " + number,
                            "text",
                            "🏕 A tent. " + Tab.MARKUP)),
                Stream.of(
                    Map.of(
                        "url", "https://shop.example/he", "title", "אוהל", "text", "אוהל לשניים"),
                    Map.of(
                        "url", "https://shop.example/news", "title", "News", "text", "The news.")))
            .map(Console::json)
            .toArray(String[]::new));
    site.editor()
        .put(
            site.at("/api/v1/pins"),
            Map.of(
                "q",
                "tent",
                "links",
                List.of(Map.of("url", "https://shop.example/sale", "title", Tab.MARKUP))))
        .expect(204);
  }

  private void open(Tab given, String attributes) {
    tab = given;
    counted.clear();
    tab.page()
        .onRequest(request -> {
          if (request.url().contains("/searches")) {
            counted.add(JsonMapper.shared().readTree(request.postData()).required("q").asString());
          }
        });
    tab.embed("/", Console.component(site, "search", attributes));
    box = tab.page().getByRole(AriaRole.COMBOBOX);
    options = tab.page().getByRole(AriaRole.OPTION);
    titles = tab.page().locator("waymark-search ol a");
  }

  @Test
  void typingSuggestsAndOnlyChoosingCounts(Tab given) {
    open(given, "");
    box.focus();
    assertThat(tab.the(AriaRole.LISTBOX, "Trending")).containsText("ferry");
    box.fill("<");
    assertThat(options).hasText(new String[] {"<i id=injected>"});
    box.fill("new");
    assertThat(options).hasText(new String[] {"new tents", "news", "newts"});
    box.press("Escape");
    assertThat(box).hasAttribute("aria-expanded", "false");
    box.press("ArrowDown");
    assertThat(box).hasAttribute("aria-expanded", "true");
    box.press("ArrowUp");
    box.press("ArrowUp");
    assertThat(box).hasAttribute("aria-activedescendant", "option-1");
    tab.audit();
    assertThat(counted).isEmpty();

    box.press("Enter");

    assertThat(titles).hasText(new String[] {"News"});
    assertThat(box).hasValue("news");
    box.fill("new t");
    options.filter(new Locator.FilterOptions().setHasText("new tents")).click();
    assertThat(titles).hasCount(10);
    assertThat(counted).containsExactly("news", "new tents");
  }

  @Test
  void resultsHavePinsHighlightsACorrectionAndMorePages(Tab given) {
    open(given, "");
    box.fill("tnet");
    box.press("Enter");
    assertThat(tab.page().getByRole(AriaRole.STATUS)).containsText("Nothing was found");

    tab.press("tent");

    assertThat(tab.page().getByRole(AriaRole.STATUS)).hasText("13 results");
    assertThat(titles.first()).hasText(Tab.MARKUP);
    assertThat(tab.page().locator("waymark-search ol li").first()).containsText("Recommended");
    assertThat(tab.page().locator("mark").first()).hasText("tent");
    tab.press("More results");
    assertThat(titles).hasCount(13);
    assertThat(titles.nth(10)).isFocused();
    tab.audit();
  }

  @Test
  void aSlowAnswerDoesNotReplaceALaterOne(Tab given) {
    open(given, "");
    var held = new ArrayList<Route>();
    tab.page().route(url -> url.contains("suggest?q=new&"), held::add);
    box.fill("new");
    tab.page().waitForCondition(() -> !held.isEmpty());
    box.fill("news");
    assertThat(options).hasText(new String[] {"news"});

    held.getFirst()
        .fulfill(
            new Route.FulfillOptions()
                .setResponse(tab.page().request().get(held.getFirst().request().url()))
                .setHeaders(Map.of("Access-Control-Allow-Origin", "*")));
    tab.page()
        .evaluate(
            "url => fetch(url).then(answer => answer.text())",
            site.visitor().base() + site.at("/api/v1/trending"));

    assertThat(options).hasText(new String[] {"news"});
  }

  @Test
  void enterThatConfirmsACompositionDoesNotSearch(Tab given) {
    open(given, "");
    box.focus();
    CDPSession browser = tab.page().context().newCDPSession(tab.page());
    browser.send(
        "Input.imeSetComposition",
        JsonParser.parseString("{text: 'てんと', selectionStart: 3, selectionEnd: 3}")
            .getAsJsonObject());

    tab.page().keyboard().press("Enter");
    tab.page().keyboard().insertText("テント");
    tab.page().keyboard().press("Enter");

    assertThat(tab.page().getByRole(AriaRole.STATUS)).containsText("Nothing was found");
    assertThat(counted).containsExactly("テント");
  }

  @Test
  void itIsTranslatedThemedAndRunsRightToLeft(Tab given) {
    open(given, "text-button='חפש' text-one='תוצאה אחת' style='--waymark-accent: rgb(0, 0, 200)'");
    tab.page()
        .evaluate(
            "() => { heard = []; for (const name of ['search', 'results', 'select']) addEventListener('waymark-' + name, event => { heard.push(name); if (name === 'select') event.preventDefault(); }); }");
    box.fill("אוהל");

    tab.press("חפש");
    titles.click();

    assertThat(tab.page().getByRole(AriaRole.STATUS)).hasText("תוצאה אחת");
    assertThat(box).hasCSS("direction", "rtl");
    assertThat(titles).hasCSS("direction", "rtl");
    assertThat(titles).hasCSS("color", "rgb(0, 0, 200)");
    assertThat(tab.page().evaluate("heard")).isEqualTo(List.of("search", "results", "select"));
  }

  @Test
  void aFailureIsNotShownAsNoResults(Tab given) {
    open(given, "language=nonsense");
    box.fill("tent");

    box.press("Enter");

    assertThat(tab.page().getByRole(AriaRole.STATUS)).containsText("not available");
  }

  @Test
  void allThatItLoadsIsUnderTenKilobytes(Tab given) {
    var files = new ArrayList<Request>();
    given.page().onRequestFinished(files::add);

    open(given, "");
    assertThat(box).isVisible();

    assertThat(
            files.stream()
                .filter(file -> file.url().contains("/assets/"))
                .mapToInt(file -> file.sizes().responseBodySize)
                .sum())
        .isBetween(1000, 10_000);
  }

  @Test
  void thePublicPageSearchesForWhatItsAddressSays(Tab given) {
    Response page = given.page().navigate(site.visitor().base() + site.at("/?q=news"));

    assertThat(given.page().locator("waymark-search ol a")).hasText(new String[] {"News"});
    assertThat(page.headerValue("Content-Security-Policy"))
        .contains("default-src 'none'", "script-src 'self';")
        .doesNotContain("unsafe");
    given.audit();
  }
}
