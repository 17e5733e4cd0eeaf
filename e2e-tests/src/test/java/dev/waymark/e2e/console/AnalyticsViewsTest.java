package dev.waymark.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.waymark.e2e.support.Chromium;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Tab;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith({SharedPlatform.class, Chromium.class})
class AnalyticsViewsTest {
  @Test
  void figuresAreComparedFilteredExploredAndDownloaded(Site site, Tab tab) throws IOException {
    LocalDate today = LocalDate.now(ZoneOffset.UTC);
    String recent = today.minusDays(2).toString();
    Console.load(
        site,
        "events",
        "timestamp,client_id,event_name,source,country,page_location,page_title,value,transaction_id",
        recent + ",a,page_view,newsletter,DE,https://shop.example/,Home,,",
        recent + ",b,page_view,google,FR,https://shop.example/,Home,,",
        recent + ",c,refund,google,FR,https://shop.example/,\"=1+1;@\"\"мост\"\"\",5,T1",
        today.minusDays(9) + ",d,page_view,google,FR,https://shop.example/,Home,,");
    Console console = Console.signIn(tab, site, site.editor(), "analytics");
    Locator users = console.card("Totals").locator(".figure").first();
    assertThat(users).containsText("≈4");

    tab.field("Period").selectOption("7");

    assertThat(users).containsText("≈3↑ 200%");
    assertThat(console.card("Totals")).containsText("Provisional");
    assertThat(tab.the(AriaRole.IMG, "Chart of Users"))
        .hasAttribute("width", Pattern.compile("\\d+"));
    tab.page().getByText("Show as a table").press("Enter");
    assertThat(
            console
                .card("Totals")
                .locator("tbody tr")
                .filter(new Locator.FilterOptions().setHasText(Pattern.compile("31$"))))
        .hasCount(1);
    tab.follow("Germany");
    assertThat(users).containsText("≈1");
    tab.page().reload();
    assertThat(console.card("Sources").getByRole(AriaRole.LINK))
        .hasText(new String[] {"newsletter"});

    console.open("explore");
    tab.field("Dimension").selectOption("pageTitle");
    tab.field("Metric").selectOption("purchaseRevenue");
    tab.press("Run");
    assertThat(console.card("Result")).containsText("=1+1;@\"мост\"-$5");
    assertThat(console.download("CSV of exploration")).contains("\"'=1+1;'@\"\"мост\"\"\",-5,1");
  }
}
