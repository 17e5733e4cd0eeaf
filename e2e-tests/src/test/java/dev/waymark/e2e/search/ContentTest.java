package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Reply.bytes;
import static dev.waymark.e2e.search.Reply.gzip;
import static dev.waymark.e2e.search.Reply.html;
import static dev.waymark.e2e.search.Reply.links;
import static dev.waymark.e2e.search.Reply.page;
import static dev.waymark.e2e.search.Reply.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/// What is read from each kind of page.
class ContentTest extends SharedCrawls {
  private static final Charset EUC_KR = Charset.forName("EUC-KR");

  private final Crawl crawl =
      crawl(
          web()
              .on(
                  "/",
                  page(
                      "Home",
                      links(
                              "/korean",
                              "/korean-meta",
                              "/latin",
                              "/latin-meta",
                              "/packed",
                              "/notes.txt",
                              "/report",
                              "/damaged.pdf",
                              "/picture",
                              "/article",
                              "/sloppy",
                              "/german")
                          + "<p>See <a href='/contact'>our switchboard</a></p>"))
              .on(
                  "/korean",
                  bytes("text/html; charset=EUC-KR", html("안내", "", "도서관 이용 시간").getBytes(EUC_KR)))
              .on(
                  "/korean-meta",
                  bytes(
                      "text/html",
                      html(
                              "소식",
                              "<meta http-equiv=Content-Type content='text/html; charset=euc-kr'>",
                              "박물관 개관")
                          .getBytes(EUC_KR)))
              .on(
                  "/latin",
                  bytes(
                      "text/html; charset=ISO-8859-1",
                      html("Menú", "", "Smörgåsbord").getBytes(ISO_8859_1)))
              .on(
                  "/latin-meta",
                  bytes(
                      "text/html",
                      html("Carte", "<meta charset=iso-8859-1>", "Crème brûlée")
                          .getBytes(ISO_8859_1)))
              .on(
                  "/packed",
                  bytes("text/html", gzip(html("Packed", "", "Sardines").getBytes(UTF_8)))
                      .with("Content-Encoding", "gzip"))
              .on("/notes.txt", text("Release notes\n\nThe <b>kettle</b> whistles."))
              .on(
                  "/report",
                  bytes("application/pdf", Pdf.of("Annual report", "Turnips sold well this year")))
              .on(
                  "/damaged.pdf",
                  bytes("application/pdf", Arrays.copyOf(Pdf.of("Torn", "Parsnips"), 40)))
              .on("/picture", text("image/png", "Radishes"))
              .on("/contact", page("Contact", "Call us"))
              .on(
                  "/sloppy",
                  text(
                      "text/html",
                      "<p>Fish &amp; chips<li>Vinegar<li>Salt <b>and</i> pep<em>per</em>"))
              .on(
                  "/german",
                  text("text/html", "<html lang=de-AT><title>Wohnen</title><p>Alte Häuser"))
              .on(
                  "/article",
                  page(
                      "Article",
                      "<style>.stylish {}</style>",
                      """
                      <nav><a href="/contact">Reach us</a> Breadcrumb</nav>
                      <div role="navigation">Signpost</div>
                      <h1>Beekeeping</h1>
                      <p>Honey is harvested in August.</p>
                      <script>var scripted;</script><!-- remark -->
                      <footer>Copyright <a href="/imprint">Imprint</a></footer>
                      """))
              .on("/imprint", page("Legal", "Registered in Vienna")));

  ContentTest(Platform platform) {
    super(platform);
  }

  @ParameterizedTest
  @CsvSource({
    "도서관, /korean, 안내",
    "박물관, /korean-meta, 소식",
    "smörgåsbord, /latin, Menú",
    "brûlée, /latin-meta, Carte",
    "sardines, /packed, Packed"
  })
  void aPageIsFoundByItsWordsInTheEncodingThatItStates(String word, String target, String title) {
    assertThat(crawl.find(word)).containsExactly(target);
    assertThat(crawl.search().first(word).required("title").asString()).isEqualTo(title);
  }

  @Test
  void plainTextIsReadAsItIs() {
    assertThat(crawl.find("kettle")).containsExactly("/notes.txt");
    assertThat(snippetFor("kettle")).contains("The <b>kettle</b> whistles.");
  }

  @Test
  void aPdfIsFoundByItsTextUnderItsTitle() {
    assertThat(crawl.find("turnips")).containsExactly("/report");
    assertThat(crawl.search().first("turnips").required("title").asString())
        .isEqualTo("Annual report");
    assertThat(snippetFor("turnips")).contains("Turnips sold well this year");
  }

  @Test
  void aDamagedPdfIsAnErrorAndAPictureIsSkipped() {
    assertThat(crawl.errors()).containsOnlyKeys("/damaged.pdf");
    assertThat(crawl.skipped().get("/picture")).contains("image/png");
    assertThat(crawl.indexed()).doesNotContain("/damaged.pdf", "/picture");
  }

  @Test
  void sloppyHtmlIsReadAsABrowserShowsItAndItsFirstLineIsItsTitle() {
    assertThat(crawl.find("pepper")).containsExactly("/sloppy");
    assertThat(snippetFor("vinegar")).contains("Vinegar Salt and pepper");
    assertThat(crawl.search().first("vinegar").required("title").asString())
        .isEqualTo("Fish & chips");
  }

  @Test
  void aPageIsStemmedInTheLanguageThatItStates() {
    assertThat(crawl.find("haus")).containsExactly("/german");
  }

  @ParameterizedTest
  @ValueSource(strings = {"breadcrumb", "signpost", "copyright", "scripted", "stylish", "remark"})
  void navigationFootersAndCodeAreNotSearched(String word) {
    assertThat(crawl.find("honey")).containsExactly("/article");
    assertThat(crawl.find(word)).isEmpty();
  }

  @Test
  void linksInAFooterAreStillFollowed() {
    assertThat(crawl.find("vienna")).containsExactly("/imprint");
  }

  @Test
  void aWordOnlyInTheTextOfALinkFindsItsTarget() {
    assertThat(crawl.find("switchboard")).contains("/contact");
  }

  private String snippetFor(String query) {
    return crawl.search().first(query).required("snippet").asString();
  }
}
