package dev.waymark.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.waymark.e2e.support.Chromium;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Tab;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith({SharedPlatform.class, Chromium.class})
class AccessibilityTest {
  /// The views take turns at being wide and light, or narrow and dark.
  @Test
  void everyViewPassesAxeAndKeepsMarkupAsText(Platform platform, Site site, Tab tab) {
    String markup = Tab.MARKUP;
    String cell = '"' + markup.replace("\"", "\"\"") + '"';
    site.importQueries(cell + ",5");
    Console.load(
        site,
        "documents",
        Console.json(
            Map.of("url", "https://shop.example/" + markup, "title", markup, "text", markup)));
    Console.load(
        site,
        "events",
        "timestamp,client_id,event_name,source,page_location,device_category",
        Instant.now() + ",a,page_view," + cell + ",https://shop.example/<i id=injected>," + cell);
    site.editor()
        .put(
            site.at("/api/v1/pins"),
            Map.of(
                "q",
                markup,
                "links",
                List.of(Map.of("url", "https://shop.example/", "title", markup))))
        .expect(204);
    JsonNode business =
        site.editor()
            .post(
                site.at("/api/v1/business/add"),
                Map.of(
                    "name",
                    markup,
                    "type",
                    markup,
                    "address",
                    markup,
                    "description",
                    "</textarea>" + markup,
                    "phone",
                    markup,
                    "latitude",
                    1,
                    "longitude",
                    2))
            .expect(201)
            .json();
    JsonNode link =
        site.editor()
            .post(
                site.at("/url"),
                Map.of(
                    "url",
                    "https://shop.example/?" + markup,
                    "title",
                    markup,
                    "tags",
                    List.of(markup)))
            .expect(201)
            .json();
    String user = platform.newMember(site.name(), "viewer").userId();
    platform.admin().patch("/api/v1/users/" + user, Map.of("name", markup)).expect(200);
    platform.admin().post("/api/v1/users/" + user + "/keys", Map.of("name", markup)).expect(201);
    Console console = Console.signIn(tab, site, platform.admin(), "keys");
    var views =
        new ArrayList<>(
            tab.page().locator("nav a").all().stream()
                .map(entry -> entry.getAttribute("href").replaceFirst(".*/", ""))
                .toList());
    assertThat(views).hasSizeGreaterThan(15);
    views.addAll(
        List.of(
            "businesses/" + business.path("id"),
            "links/" + link.path("code").asString(),
            "users/" + user,
            "pages?q=injected",
            "analytics?filter=country%3D" + Client.encode(markup)));

    for (int index = 0; index < views.size(); index++) {
      boolean isPhone = index % 2 == 1;
      tab.page().setViewportSize(isPhone ? 360 : 1280, 800);
      tab.page()
          .emulateMedia(
              new Page.EmulateMediaOptions()
                  .setColorScheme(isPhone ? ColorScheme.DARK : ColorScheme.LIGHT));
      console.open(views.get(index));

      assertThat(tab.page().locator("h1")).isFocused();
      assertThat(tab.page().locator(".problem:not(:empty)")).hasCount(0);
      tab.audit();
    }
  }
}
