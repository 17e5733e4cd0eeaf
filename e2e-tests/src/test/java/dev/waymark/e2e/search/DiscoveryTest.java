package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Reply.bytes;
import static dev.waymark.e2e.search.Reply.gzip;
import static dev.waymark.e2e.search.Reply.home;
import static dev.waymark.e2e.search.Reply.links;
import static dev.waymark.e2e.search.Reply.page;
import static dev.waymark.e2e.search.Reply.redirect;
import static dev.waymark.e2e.search.Reply.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/// How a crawl comes to pages, and at which address it keeps each.
class DiscoveryTest extends SharedCrawls {
  private final WebServer elsewhere = web().withAnyPage();

  DiscoveryTest(Platform platform) {
    super(platform);
  }

  private final Crawl mapped = crawl(withSitemaps(web().withAnyPage().on("/", home())));

  private WebServer withSitemaps(WebServer web) {
    return web.on(
            "/robots.txt",
            text("User-agent: *\nDisallow: /shut\nSitemap: " + web.url("/maps/index.xml")))
        .on("/sitemap.xml", text("application/xml", sitemap("urlset", "url", web.url("/usual"))))
        .on(
            "/maps/index.xml",
            text(
                "application/xml",
                sitemap(
                    "sitemapindex",
                    "sitemap",
                    web.url("/maps/plain.xml"),
                    web.url("/maps/packed.xml.gz"),
                    web.url("/maps/damaged.xml"),
                    web.url("/maps/index.xml"))))
        .on(
            "/maps/plain.xml",
            text(
                "text/xml",
                sitemap(
                    "urlset",
                    "url",
                    web.url("/listed?a=1&amp;b=2"),
                    web.url("/shut"),
                    elsewhere.url("/listed"))))
        .on(
            "/maps/packed.xml.gz",
            bytes(
                "application/gzip",
                gzip(sitemap("urlset", "url", web.url("/packed")).getBytes(UTF_8))))
        .on("/maps/damaged.xml", text("application/xml", "<urlset><url><lo"));
  }

  @Test
  void pagesThatOnlySitemapsListAreFoundThroughIndexesAndGzip() {
    assertThat(mapped.indexed())
        .containsExactlyInAnyOrder("/", "/usual", "/listed?a=1&b=2", "/packed");
    assertThat(mapped.count("fetched")).isEqualTo(4);
    assertThat(mapped.pagesAsked()).doesNotHaveDuplicates().doesNotContain("/shut");
  }

  private final Crawl linked =
      crawl(
          web()
              .withAnyPage()
              .on(
                  "/",
                  home(
                      "/plain",
                      "/plain#part",
                      "/x/../plain",
                      "/based",
                      "mailto:ada@shop.example",
                      "javascript:void(0)",
                      "http://[",
                      elsewhere.url("/linked"),
                      "/old",
                      "/loop",
                      "/away"))
              .on("/based", page("Based", "<base href='/deep/'>", links("leaf")))
              .on("/old", redirect(301, "/older"))
              .on("/older", redirect(307, "new"))
              .on("/new", page("New", "Gooseberry"))
              .on("/loop", redirect(302, "/pool"))
              .on("/pool", redirect(302, "/loop"))
              .on("/away", redirect(302, elsewhere.url("/redirected"))));

  @Test
  void eachAddressIsAskedOnceHoweverItIsWritten() {
    assertThat(linked.pagesAsked()).doesNotHaveDuplicates();
    assertThat(linked.indexed())
        .containsExactlyInAnyOrder("/", "/plain", "/based", "/deep/leaf", "/new");
  }

  @Test
  void aRedirectedPageIsKeptAtItsLastAddressAndRedirectsAreNotCountedAsPages() {
    assertThat(linked.find("gooseberry")).containsExactly("/new");
    assertThat(linked.count("fetched")).isEqualTo(5);
    assertThat(linked.count("indexed")).isEqualTo(5);
    assertThat(linked.count("queued")).isZero();
  }

  @Test
  void noLinkRedirectOrSitemapLeadsOffTheSeedsHost() {
    mapped.done();

    assertThat(linked.skipped()).containsKey("/away");
    assertThat(elsewhere.requests()).isEmpty();
  }

  private final Crawl copied =
      crawl(
          web()
              .on(
                  "/",
                  home(
                      "/own",
                      "/p",
                      "/a",
                      "/same/long/path",
                      "/same",
                      "/same?print=1",
                      "/other-title",
                      "/stray"))
              .on("/own", canonical("/own", "Quince"))
              .on("/p", canonical("/products/pear", "Pear, in short"))
              .on("/products/pear", page("Pear", "Pear, at length"))
              .on("/a", canonical("/b", "Medlar"))
              .on("/b", redirect(301, "/a"))
              .on("/stray", canonical("/missing", "Sloe"))
              .on("/same/long/path", page("Same", "<p>Damson</p>"))
              .on("/same", page("Same", "<div>Damson</div>"))
              .on("/same?print=1", page("Same", "<p>Damson</p>"))
              .on("/other-title", page("Other", "<p>Damson</p>")));

  @Test
  void aPageThatIsItsOwnCanonicalIsIndexedOnce() {
    assertThat(copied.find("quince")).containsExactly("/own");
  }

  @Test
  void aPageGivesWayToItsCanonicalEvenIfNothingLinksThere() {
    assertThat(copied.find("pear")).containsExactly("/products/pear");
  }

  @Test
  void aPageWhoseCanonicalRedirectsBackToItIsIndexedOnce() {
    assertThat(copied.find("medlar")).containsExactly("/a");
  }

  @Test
  void aPageWhoseCanonicalIsMissingStays() {
    assertThat(copied.find("sloe")).containsExactly("/stray");
  }

  @Test
  void pagesWithTheSameTitleAndTextAreIndexedOnceAtTheShortestAddress() {
    assertThat(copied.find("damson")).containsExactlyInAnyOrder("/same", "/other-title");
  }

  private final Crawl alike =
      crawl(
          web()
              .withAnyPage()
              .on("/", home("/scan-1", "/scan-2", "/shelf?n=1", "/shelf?n=2"))
              .on("/scan-1", bytes("application/pdf", Pdf.of("", "")))
              .on("/scan-2", bytes("application/pdf", Pdf.of("", " ")))
              .on("/shelf?n=1", page("Shelf", "<nav><a href='/book?id=1'>Emma</a></nav>"))
              .on("/shelf?n=2", page("Shelf", "<nav><a href='/book?id=2'>Ulysses</a></nav>")));

  @Test
  void filesWithoutAnyTextAreNotTakenForCopiesOfEachOther() {
    assertThat(alike.indexed()).contains("/scan-1", "/scan-2");
  }

  @Test
  void pagesThatDifferOnlyInTheirLinksAreBothFollowed() {
    assertThat(alike.indexed()).contains("/book?id=1", "/book?id=2");
  }

  private static Reply canonical(String target, String words) {
    return page(words, "<link rel=canonical href='" + target + "'>", words);
  }

  private static String sitemap(String root, String entry, String... urls) {
    return Stream.of(urls)
        .map(url -> "<%s><loc>%s</loc></%1$s>".formatted(entry, url))
        .collect(
            joining(
                "",
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?><"
                    + root
                    + " xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">",
                "</" + root + ">"));
  }
}
