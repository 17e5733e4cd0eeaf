package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Crawl.patiently;
import static dev.waymark.e2e.search.Reply.bytes;
import static dev.waymark.e2e.search.Reply.home;
import static dev.waymark.e2e.search.Reply.html;
import static dev.waymark.e2e.search.Reply.links;
import static dev.waymark.e2e.search.Reply.page;
import static dev.waymark.e2e.search.SiteSearch.SHOP;
import static dev.waymark.e2e.search.SiteSearch.document;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class DocumentImportTest extends SharedCrawls {
  private final SiteSearch search = newSite();

  DocumentImportTest(Platform platform) {
    super(platform);
  }

  @Test
  void everyInvalidRowIsListedAndNothingIsImportedUnlessTheyMayBeSkipped() {
    String file =
        """
        {"url": "https://shop.example/fine", "title": "Fine", "text": "Tambourine"}
        {"title": "No address", "text": "Tambourine"}
        {"url": "javascript:void(0)", "title": "No web address", "text": "Tambourine"}
        {"url": "https://shop.example/empty"}
        {"url": "https://shop.example/cut", "title": "Cut
        {"url": "https://shop.example/odd", "title": "Odd", "text": "Tambourine", "attributes": 7}
        """;

    Answer refusal = search.upload("", file);
    refusal.problem(422);
    assertThat(refusal.json().required("errors").findValuesAsString("line"))
        .containsExactly("2", "3", "4", "5", "6");
    assertThat(
            search
                .upload("skipInvalid&dryRun", file)
                .expect(200)
                .json()
                .required("imported")
                .asInt())
        .isEqualTo(1);
    search.page(SHOP + "/fine").problem(404);

    assertThat(search.upload("skipInvalid", file).expect(200).json().required("skipped").asInt())
        .isEqualTo(5);
    assertThat(search.find("tambourine")).containsExactly("/fine");
  }

  @Test
  void aDocumentReplacesTheOneAtItsAddressAlsoInAnswersThatWereCached() {
    search.add(List.of(document("/drum", "Drum", "Snare")));
    assertThat(search.find("snare")).containsExactly("/drum");
    assertThat(search.find("bongo")).isEmpty();

    search.add(
        List.of(
            document("/drum", "Drum", "Timpani"),
            document("HTTPS://Shop.example:443/drum", "Drum", "Bongo")));

    assertThat(search.find("snare")).isEmpty();
    assertThat(search.find("timpani")).isEmpty();
    assertThat(search.find("bongo")).containsExactly("/drum");
  }

  @Test
  void attributesComeBackWithTheResultAndHtmlIsReadAsACrawledPageIs() {
    var attributes =
        Map.of("price", 12.5, "tags", List.of("wood", "größe"), "stock", Map.of("berlin", true));
    search.add(
        List.of(
            document("/flute", "Flute", "Piccolo", "attributes", attributes),
            Map.of(
                "url",
                SHOP + "/harp",
                "html",
                "<title>Harp</title><nav>Breadcrumb</nav><p>Strings")));

    assertThat(search.first("piccolo").required("attributes"))
        .isEqualTo(JsonMapper.shared().valueToTree(attributes));
    assertThat(search.first("strings").required("title").asString()).isEqualTo("Harp");
    assertThat(search.first("strings").has("attributes")).isFalse();
    assertThat(search.find("breadcrumb")).isEmpty();
  }

  @Test
  void aCsvFileIsImportedAsAJobThatCanBePolled() {
    Site site = search.site();
    String job =
        site.editor()
            .with("Prefer", "respond-async")
            .upload(
                site.at("/api/v1/documents/import"),
                "Title;URL;Text\r\nOboe;https://shop.example/oboe;\"Double\r\nreed\""
                    .getBytes(UTF_8))
            .expect(202)
            .json()
            .required("id")
            .asString();

    patiently()
        .until(() ->
            search
                .get("/api/v1/documents/import/" + job)
                .required("state")
                .asString()
                .equals("done"));
    assertThat(search.find("\"double reed\"")).containsExactly("/oboe");
  }

  private final Crawl overruled =
      crawl(web().on("/", home("/horn")).on("/horn", page("Horn", "Crawled")));

  @Test
  void aDocumentWinsOverACrawledPageAlsoWhenThatIsCrawledAgain() {
    String url = overruled.done().web().url("/horn");
    overruled.search().add(List.of(document(url, "Horn", "Imported")));
    overruled.web().on("/horn", page("Horn", "Crawled anew"));

    Crawl again = overruled.again();

    assertThat(again.find("imported")).containsExactly("/horn");
    assertThat(again.find("crawled")).isEmpty();
    assertThat(again.search().page(url).expect(200).json().required("source").asString())
        .isEqualTo("import");
  }

  private final Crawl exported =
      crawl(
          web()
              .on("/", page("Home", "<a href=/tuba>Oompah music</a>" + links("/score", "/scan")))
              .on(
                  "/tuba",
                  bytes(
                      "text/html; charset=ISO-8859-1",
                      html("Tüba", "", "<p>Low music</p>").getBytes(ISO_8859_1)))
              .on("/scan", bytes("application/pdf", Pdf.of("", "")))
              .on("/score", bytes("application/pdf", Pdf.of("Score", "Sheet music"))));

  @Test
  void anExportImportedElsewhereGivesTheSameAnswersAndTheSameExport() {
    SiteSearch original =
        exported
            .done()
            .search()
            .add(
                List.of(
                    document(
                        "/geige",
                        "Geige \"alt\"",
                        "Häuser voller\nmusic 🎻",
                        "lang",
                        "de",
                        "attributes",
                        Map.of("price", 3)),
                    Map.of(
                        "url",
                        SHOP + "/cello",
                        "html",
                        "<title>Cello</title><h1>Deep</h1><p>music")));
    String file = original.export();
    SiteSearch copy = newSite();

    assertThat(copy.upload("", file).expect(200).json().required("warnings")).isEmpty();

    assertThat(file.lines())
        .hasSize(6)
        .containsExactlyInAnyOrderElementsOf(copy.export().lines().toList());
    assertThat(List.of("music", "oompah", "haus", "tüba"))
        .allSatisfy(query ->
            assertThat(copy.search(query).required("results"))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(original.search(query).required("results")));
    assertThat(
            copy.page(exported.web().url("/tuba")).expect(200).json().required("source").asString())
        .isEqualTo("crawl");
  }
}
