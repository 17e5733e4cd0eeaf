package dev.waymark.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Geolocation;
import dev.waymark.e2e.support.Chromium;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Tab;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/// `<waymark-nearby>` on a page of another origin.
@ExtendWith({SharedPlatform.class, Chromium.class})
class NearbyMapTest {
  @Test
  void aVisitorFindsPlacesFromTheirPositionAndNarrowsThemDown(Site site, Tab tab) {
    Console.load(
        site,
        "business",
        "name,lat,lon,type,openingHours,rating,ratingCount,address",
        "Near Café,52.521,13.405,cafe,off,3,50,",
        "Best Café,52.53,13.405,cafe,24/7,5,900,",
        "<i id=injected>,52.535,13.405,<i id=injected>,,,,<i id=injected>",
        "Far Bar,52.6,13.405,bar,24/7,,,");
    tab.page().context().grantPermissions(List.of("geolocation"));
    tab.page().context().setGeolocation(new Geolocation(52.52, 13.405));
    tab.embed("/", Console.component(site, "nearby", "text-open-now='Jetzt offen'"));
    Locator names = tab.page().locator("waymark-nearby li button");
    assertThat(tab.page().getByRole(AriaRole.STATUS)).containsText("Use your position");

    tab.press("Use my position");

    assertThat(names).hasText(new String[] {"Best Café", "Near Café", "<i id=injected>"});
    assertThat(tab.page().locator(".marker:not(.centre)")).hasCount(3);
    tab.audit();
    tab.page()
        .evaluate(
            "() => addEventListener('waymark-select', event => { chosen = event.detail.business.name; })");
    tab.page().getByTitle("Near Café").click();
    assertThat(tab.page().evaluate("chosen")).isEqualTo("Near Café");
    tab.page().getByLabel("Sort by").selectOption("distance");
    assertThat(names.first()).hasText("Near Café");
    tab.page().getByLabel("Within").selectOption("10");
    tab.page().getByLabel("Jetzt offen").press("Space");
    assertThat(names).hasText(new String[] {"Best Café", "Far Bar"});
    tab.field("Type").fill("BAR");
    tab.field("Type").press("Enter");
    assertThat(names).hasText(new String[] {"Far Bar"});
    tab.field("Latitude, longitude").fill("0, 0");
    tab.field("Latitude, longitude").press("Enter");
    assertThat(tab.page().getByRole(AriaRole.STATUS)).containsText("Nothing was found");
  }
}
