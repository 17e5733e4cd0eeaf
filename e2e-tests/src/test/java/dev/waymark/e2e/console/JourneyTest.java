package dev.waymark.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import dev.waymark.e2e.support.Chromium;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Tab;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith({SharedPlatform.class, Chromium.class})
class JourneyTest {
  @Test
  void aCampaignLinkIsFollowedThroughASearchToAPurchaseInAReport(Site site, Tab tab) {
    Console console = Console.signIn(tab, site, site.editor(), "start");
    String code =
        console.card("3. Count your visitors").locator("pre").textContent()
            + console.card("2. Add the search box").locator("pre").textContent();
    String shop =
        tab.serve(
            code.replace("async ", "")
                + "<button onclick=\"gtag('event', 'purchase', {transaction_id: 'T1', value: 89, event_callback: () => this.remove()})\">Buy</button>");
    Console.load(
        site,
        "documents",
        Console.json(Map.of("url", shop + "/tent", "title", "Ridge tent", "text", "For two.")));
    console.open("links");
    tab.field("Destination").fill(shop + "/");
    tab.press("Shorten");

    tab.page()
        .navigate(
            console.card("Share").locator("pre").textContent()
                + "?utm_source=newsletter&utm_medium=email");
    tab.page().getByRole(AriaRole.COMBOBOX).fill("tent");
    tab.page()
        .waitForResponse(
            response ->
                response.url().contains("/events")
                    && response.request().postData().contains("search_term"),
            () -> tab.press("Search"));
    tab.follow("Ridge tent");
    tab.page().waitForURL(shop + "/tent");
    tab.press("Buy");
    assertThat(tab.the(AriaRole.BUTTON, "Buy")).hasCount(0);

    site.editor().post(site.at("/api/v1/analytics/refresh"), "").expect(204);
    tab.page().navigate(site.visitor().base() + "/console#/" + site.name() + "/analytics");
    tab.follow("newsletter");
    assertThat(tab.the(AriaRole.LINK, "Source is newsletter: remove this filter")).isVisible();
    assertThat(console.card("Totals")).containsText("Revenue$89");
    console.open(
        "explore?dimension=searchTerm&metric=eventCount&filter=sessionSource%3Dnewsletter&filter=eventName%3Dsearch");
    assertThat(console.card("Result").locator("td")).hasText(new String[] {"tent", "1"});
    console.open("real-time");
    assertThat(console.card("Events")).containsText("purchase");
  }
}
