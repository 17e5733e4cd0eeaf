package dev.waymark.e2e.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import dev.waymark.e2e.support.Chromium;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Tab;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith({SharedPlatform.class, Chromium.class})
class ContentViewsTest {
  @Test
  void aContributorAddsABusinessOnTheMapWithHoursAndAnImage(Platform platform, Site site, Tab tab)
      throws IOException {
    var picture = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(40, 30, BufferedImage.TYPE_INT_RGB), "png", picture);
    Console console =
        Console.signIn(
            tab, site, platform.newMember(site.name(), "contributor").client(), "businesses/new");
    tab.field("Name").fill("Larch Café");
    tab.field("Opening hours").fill("whenever");
    tab.page().locator(".leaflet-container").click();
    tab.press("Add");
    assertThat(tab.field("Opening hours")).isFocused();
    assertThat(tab.field("Rating")).hasCount(0);

    tab.field("Opening hours").fill("Mo-Fr 09:00-18:00");
    tab.press("Add");
    tab.field("Add images")
        .setInputFiles(new FilePayload("front.png", "image/png", picture.toByteArray()));
    assertThat(tab.the(AriaRole.IMG, "Picture 1")).hasJSProperty("naturalWidth", 40);
    tab.field("Type").fill("cafe");
    tab.press("Save");
    console.awaitToast("saved");

    JsonNode stored = site.editor().get(site.at("/api/v1/business")).json().at("/items/0");
    assertThat(List.of(stored.path("type").asString(), stored.path("openingHours").asString()))
        .containsExactly("cafe", "Mo-Fr 09:00-18:00");
    assertThat(stored.path("latitude").asDouble()).isCloseTo(20, within(2.0));
    assertThat(tab.the(AriaRole.IMG, "Picture 1")).isVisible();
    site.editor()
        .put(
            site.at("/api/v1/business/update/" + stored.path("id")),
            Map.of("name", "Changed meanwhile"))
        .expect(200);
    tab.press("Save");
    assertThat(console.card("Details").getByRole(AriaRole.ALERT)).containsText("changed");
    console.confirm("Delete");
    assertThat(console.card("Your businesses")).containsText("no businesses");
  }

  @Test
  void aLinkIsMadeAndHasStatisticsAndAQrCode(Site site, Tab tab) throws IOException {
    String alias = "a" + UUID.randomUUID();
    Console console = Console.signIn(tab, site, site.editor(), "links");
    tab.field("Destination").fill("https://shop.example/tents");
    tab.field("Alias").fill(alias);

    tab.press("Shorten");

    assertThat(console.download("SVG of the QR code")).contains("<svg");
    assertThat(console.card("Share").locator("img")).not().hasJSProperty("naturalWidth", 0);
    tab.field("Title").fill("Tents");
    tab.press("Save");
    assertThat(tab.page().locator("h1")).hasText("Tents");
    site.visitor().with("Referer", "https://news.example/").get("/url/" + alias).expect(302);
    await()
        .atMost(Duration.ofSeconds(30))
        .until(() ->
            site.editor().get(site.at("/api/v1/links/" + alias)).json().path("visits").asInt()
                == 1);
    tab.field("Period").selectOption("7");
    assertThat(console.card("Visits"))
        .containsText(Pattern.compile("1 visit in this period.*news\\.example"));
    console.confirm("Delete");
    assertThat(console.card("All links")).containsText("no links");
  }

  @Test
  void aDroppedFileIsPreviewedCheckedByLineAndImported(Site site, Tab tab) throws IOException {
    Console console = Console.signIn(tab, site, site.editor(), "imports");
    JSHandle dropped =
        tab.page()
            .evaluateHandle(
                "text => { const data = new DataTransfer(); data.items.add(new File([text], 'log.csv')); return data; }",
                "query,count\ntents,3\n<i id=injected>,many\n");

    tab.page().locator(".drop").dispatchEvent("drop", Map.of("dataTransfer", dropped));

    assertThat(console.card("Import").locator("pre")).containsText("tents,3");
    assertThat(console.card("Import").locator("td"))
        .containsText(new String[] {"3", "is not a number"});
    tab.audit();
    assertThat(site.suggest("")).isEmpty();
    tab.field("Skip rows that are invalid").press("Space");
    tab.press("Import");
    assertThat(console.card("Import")).containsText("Imported 1 row, with 1 skipped");
    assertThat(console.download("Queries export")).contains("tents,3");
  }
}
