package dev.waymark.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import dev.waymark.e2e.support.Chromium;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Tab;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith({SharedPlatform.class, Chromium.class})
class AdministrationTest {
  @Test
  void anAdminSetsUpASiteAndAUserWhoThenSignsIn(Platform platform, Tab tab) {
    String name = "site-" + UUID.randomUUID();
    Console.signIn(tab, platform.defaultSite(), platform.admin(), "sites");
    tab.field("Name").fill(name);
    tab.press("Create site");
    assertThat(tab.page().locator("h1")).hasText("First steps");
    var console = new Console(tab, new Site(name, platform.admin(), platform.visitor()));
    console.open("settings");
    tab.field("Origins").fill("https://shop.example");
    tab.field("Currency rates").fill("EUR 1.08");
    tab.press("Save");
    console.awaitToast("saved");
    assertThat(platform.admin().get("/api/v1/sites/" + name).body())
        .contains("https://shop.example", "\"EUR\":1.08");
    console.open("users");
    tab.field("Name").fill("viewer");
    tab.field("Email").fill(name + "@example.com");
    tab.press("Add user");
    tab.press("Create key");
    String key = console.card("Keys").locator("pre").textContent();
    console.open("members");
    tab.field("User").selectOption("viewer (" + name + "@example.com)");
    tab.press("Give role");
    assertThat(console.card("All members")).containsText(name + "@example.com");

    tab.press("Sign out");
    Console.signIn(tab, console.site(), platform.visitor().withKey(key), "keys");
    tab.page().getByText("Revoke").press("Enter");
    tab.page().locator("dialog [value=yes]").press("Enter");

    await().until(() -> platform.visitor().withKey(key).get("/api/v1/me").status() == 401);
    tab.page().reload();
    tab.field("Key").fill(key);
    tab.press("Sign in");
    assertThat(tab.page().getByRole(AriaRole.ALERT)).containsText("key");
    tab.audit();
    Console.signIn(tab, console.site(), platform.admin(), "settings").confirm("Delete site");
    assertThat(console.card("All sites")).not().containsText(name);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "viewer      | Overview,Real time,Explore,Suggestions,Crawls,Pages,Pins,Businesses,Links,Import and export,My keys | 0",
        "contributor | Businesses,Links,Import and export,My keys | 1",
        "editor      | Overview,Real time,Explore,Suggestions,Crawls,Pages,Pins,Businesses,Links,Import and export,First steps,My keys | 1"
      })
  void eachRoleIsShownOnlyWhatItMayDo(
      String role, String menu, int linkForms, Platform platform, Site site, Tab tab) {
    Console console =
        Console.signIn(tab, site, platform.newMember(site.name(), role).client(), "links");

    assertThat(tab.page().locator("nav a")).hasText(menu.split(",", -1));
    assertThat(console.card("New link")).hasCount(linkForms);
    console.open("health");
    assertThat(tab.page().locator("h1")).hasText("Nothing here");
  }

  @Test
  void healthShowsEveryPartAndTheShardMapOrWhyItCannot(Platform platform, Tab tab) {
    tab.page().route("**/api/v1/cluster*", Route::abort, new Page.RouteOptions().setTimes(1));
    Console console = Console.signIn(tab, platform.defaultSite(), platform.admin(), "health");
    assertThat(console.card("Shard map").getByRole(AriaRole.ALERT)).containsText("did not answer");

    assertThat(console.card("Shard map").locator("li")).hasCount(64);
    assertThat(console.card("Services and servers").locator(".good"))
        .hasCount(platform.launched().parts().size() + List.of("object-store").size());
  }
}
