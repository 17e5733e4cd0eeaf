package dev.waymark.e2e.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.harness.CommandResult;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
class ManagingTest {
  private static final String URL = "https://shop.example/";

  private final Platform platform;
  private final Shortener links;

  ManagingTest(Platform platform, Site site) {
    this.platform = platform;
    links = new Shortener(site);
  }

  @Test
  void searchLooksAtCodeUrlTitleAndTagsInAnyCaseAndTakesNothingForAPattern() {
    String street =
        links.make(URL + "1", "title", "Große Straße", "tags", List.of("Print", "100%"));
    String tents = links.make(URL + "Tents", "tags", List.of("printer"));
    String alias = links.make(URL + "3", "alias", Shortener.unique("winter_sale"));

    assertThat(links.codes("search=&tag=")).containsExactly(alias, tents, street);
    assertThat(links.codes("search=STRASSE")).containsExactly(street);
    assertThat(links.codes("search=/tents")).containsExactly(tents);
    assertThat(links.codes("search=_")).containsExactly(alias);
    assertThat(links.codes("search=%25")).containsExactly(street);
    assertThat(links.codes("search=print")).containsExactly(tents, street);
    assertThat(links.codes("tag=print")).containsExactly(street);
    assertThat(links.codes("tag=print&search=/tents")).isEmpty();
    links.get("?search=%00").problem(400);
  }

  @Test
  void pagingReachesEveryLinkOnceThoughLinksComeAndGo() {
    List<String> made = IntStream.range(0, 7).mapToObj(i -> links.make(URL + i)).toList();
    var seen = new ArrayList<String>();

    for (String cursor = ""; cursor != null; ) {
      JsonNode page = links.get("?limit=3&cursor=" + cursor).expect(200).json();
      seen.addAll(page.findValuesAsString("code"));
      links.delete(seen.getLast()).expect(204);
      links.make(URL, "reuse", false);
      cursor = page.path("next").asString(null);
    }

    assertThat(seen).isEqualTo(made.reversed());
  }

  @Test
  void aChangeKeepsWhatItLeavesOutClearsWhatIsNullAndReachesVisitors() {
    String code =
        links.make(
            URL, "title", "Old", "tags", List.of("a"), "expiresAt", "2999-01-01T01:00:00+01:00");
    links.follow(code).expect(302);

    JsonNode changed =
        links
            .change(code, "{\"url\":\"https://shop.example/new\",\"title\":null}")
            .expect(200)
            .json();

    assertThat(changed.has("title")).isFalse();
    assertThat(changed.required("tags").toString()).isEqualTo("[\"a\"]");
    assertThat(changed.required("expiresAt").asString()).isEqualTo("2999-01-01T00:00:00Z");
    await().untilAsserted(() -> assertThat(links.destination(code)).isEqualTo(URL + "new"));
    links.change(code, changed.toString()).expect(200);
    assertThat(links.change(code, Map.of("code", "other")).problem(400))
        .isEqualTo("code cannot be changed");
    links.change(code, "{\"url\":null}").problem(400);
  }

  @Test
  void aLimitThatIsSetLaterCountsTheVisitsSoFarAndCanBeRaisedOrLifted() {
    String code = links.make(URL);
    Concurrently.run(3, _ -> links.follow(code).expect(302));
    links.awaitVisits(code, 3);

    links.change(code, Map.of("maxVisits", 3)).expect(200);
    awaitPreview(code, 410);
    links.change(code, Map.of("maxVisits", 4)).expect(200);
    awaitPreview(code, 302);

    assertThat(Concurrently.run(3, _ -> links.follow(code).status()))
        .containsExactlyInAnyOrder(302, 410, 410);
    links.change(code, "{\"maxVisits\":null}").expect(200);
    awaitPreview(code, 302);
  }

  @Test
  void visitsThatWereStillOnTheirWayCountAgainstANewLimitOnceTheyArrive() {
    String code = links.make(URL);
    Concurrently.run(3, _ -> links.follow(code).expect(302));
    links.change(code, Map.of("maxVisits", 3)).expect(200);

    links.awaitVisits(code, 3);
    await().until(() -> links.follow(code).status() == 410);

    assertThat(links.visits(code)).isEqualTo(3);
  }

  @Test
  void aDeletedLinkIsGoneAndItsUrlGetsANewCode() {
    String code = links.make(URL);
    links.follow(code).expect(302);

    links.delete(code).expect(204);

    awaitPreview(code, 410);
    links.get("/" + code).problem(404);
    links.delete(code).problem(404);
    assertThat(links.codes("")).isEmpty();
    assertThat(links.make(URL)).isNotEqualTo(code);
  }

  @Test
  void aContributorSeesAndChangesOnlyTheirOwnAndAViewerSeesAll() {
    Shortener contributor =
        links.as(platform.newMember(links.site().name(), "contributor").client());
    Shortener viewer = links.as(platform.newMember(links.site().name(), "viewer").client());
    String editors = links.make(URL);
    String own = contributor.make(URL);

    assertThat(contributor.codes("")).containsExactly(own);
    assertThat(viewer.codes("")).containsExactly(own, editors);
    for (String part : List.of("", "/stats", "/qr.svg", "/qr.png")) {
      contributor.get("/" + editors + part).problem(403);
      contributor.get("/" + own + part).expect(200);
      viewer.get("/" + own + part).expect(200);
    }
    contributor.change(editors, Map.of("title", "Mine")).problem(403);
    contributor.delete(editors).problem(403);
    contributor.change(own, Map.of("title", "Mine")).expect(200);
    links.delete(own).expect(204);
  }

  @Test
  void anotherSitesEditorCannotReachALinkThroughTheirOwnSite(Site other) {
    String code = links.make(URL);
    var stranger = new Shortener(other);

    stranger.get("/" + code).problem(404);
    stranger.change(code, Map.of("url", "https://elsewhere.example")).problem(404);
    stranger.delete(code).problem(404);
  }

  @Test
  void bothQrCodesReadAsTheShortUrl() throws Exception {
    JsonNode link = links.send(URL).json();
    String path = "/" + link.required("code").asString();
    var connection =
        URI.create(
                platform.launched().url()
                    + links.site().at("/api/v1/links" + path + "/qr.png?size=300"))
            .toURL()
            .openConnection();
    links.user().headers().forEach(connection::setRequestProperty);
    BufferedImage png = ImageIO.read(connection.getInputStream());
    Answer svg = links.get(path + "/qr.svg").expect(200);

    assertThat(png.getWidth()).isEqualTo(300);
    assertThat(scan(300, png.getRGB(0, 0, 300, 300, null, 0, 300)))
        .isEqualTo(link.required("shortUrl").asString());
    assertThat(svg.header("Content-Type")).startsWith("image/svg+xml");
    var pixels = new int[300 * 300];
    Arrays.setAll(
        pixels, i -> svg.body().contains("M" + i % 300 / 5 + " " + i / 300 / 5 + "h1v1") ? 0 : -1);
    assertThat(scan(300, pixels)).isEqualTo(link.required("shortUrl").asString());
    assertThat(links.get(path + "/qr.png?size=99999").problem(400)).contains("2048");
  }

  @Test
  void theCommandLineShortensImportsAndExports(@TempDir Path folder) throws Exception {
    String alias = Shortener.unique("cli");
    Path file = Files.writeString(folder.resolve("links.csv"), "url\n" + URL + "imported\n");

    assertThat(waymark("shorten", URL, "--alias", alias, "--tags", "a,b").output())
        .isEqualTo(platform.launched().url() + "/url/" + alias + "\n");
    assertThat(waymark("shorten", "nonsense").errors()).contains("absolute http or https URL");
    assertThat(waymark("import", "links", file.toString()).output())
        .isEqualTo("Imported 1 row and skipped 0.\n");
    assertThat(waymark("export", "links").output())
        .contains(alias + ",," + URL + ",,a|b,0,", URL + "imported");
  }

  private CommandResult waymark(String... arguments) throws IOException, InterruptedException {
    return platform
        .launched()
        .launcher()
        .run(
            Stream.concat(
                    Stream.of(arguments),
                    Stream.of(
                        "--url",
                        platform.launched().url().toString(),
                        "--site",
                        links.site().name()))
                .toArray(String[]::new));
  }

  private void awaitPreview(String code, int status) {
    await()
        .until(() ->
            links
                    .site()
                    .visitor()
                    .send("HEAD", "/url/" + code, HttpRequest.BodyPublishers.noBody())
                    .status()
                == status);
  }

  private static String scan(int side, int[] pixels) throws Exception {
    return new QRCodeReader()
        .decode(
            new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(side, side, pixels))),
            Map.of(DecodeHintType.PURE_BARCODE, true))
        .getText();
  }
}
