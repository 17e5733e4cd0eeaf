package dev.waymark.e2e.typeahead;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.w3c.dom.Document;

@ExtendWith(SharedPlatform.class)
class AddressBarTest {
  @Test
  void theDescriptionLeadsABrowserToTheSitesSuggestions(Site site) throws Exception {
    site.importQueries("ferry times");
    String base = site.visitor().base().toString();

    String template = read(site, "//Url[@type='application/x-suggestions+json']/@template");

    assertThat(template).startsWith(base + "/");
    assertThat(
            site.visitor()
                .get(template.substring(base.length()).replace("{searchTerms}", "fer"))
                .body())
        .isEqualTo("[\"fer\",[\"ferry times\"]]");
    assertThat(read(site, "//ShortName")).isEqualTo(site.name().substring(0, 16));
  }

  @Test
  void resultsAreOnTheSearchUrlOrElseTheFirstOriginOrElseTheGateway(Platform platform, Site site)
      throws Exception {
    String results = "//Url[@type='text/html']/@template";
    String settings = "/api/v1/sites/" + site.name();
    assertThat(read(site, results))
        .isEqualTo(site.visitor().base() + "/?site=" + site.name() + "&q={searchTerms}");

    platform
        .admin()
        .patch(settings, Map.of("origins", List.of("https://z.example", "https://a.example")))
        .expect(200);
    await()
        .untilAsserted(() ->
            assertThat(read(site, results)).isEqualTo("https://z.example/search?q={searchTerms}"));

    String own = "https://shop.example/find?a=\"<b>\"&s={searchTerms}";
    platform.admin().patch(settings, Map.of("searchUrl", own)).expect(200);
    await().untilAsserted(() -> assertThat(read(site, results)).isEqualTo(own));
  }

  @Test
  void aSearchUrlMustBeAWebPageWithAPlaceForTheQuery(Platform platform, Site site) {
    for (String url :
        List.of(
            "https://shop.example/search",
            "javascript:{searchTerms}",
            "https://{searchTerms}.example/",
            "https://shop.example/\uffff{searchTerms}")) {
      assertThat(
              platform
                  .admin()
                  .patch("/api/v1/sites/" + site.name(), Map.of("searchUrl", url))
                  .problem(400))
          .startsWith("searchUrl must be");
    }
  }

  @Test
  void aHostThatIsNoHostIsRefused(Platform platform) throws IOException {
    URI gateway = platform.visitor().base();
    try (var socket = new Socket(gateway.getHost(), gateway.getPort())) {
      socket
          .getOutputStream()
          .write(
              "GET /api/v1/opensearch.xml HTTP/1.1\r\nHost: a'b&c\r\nConnection: close\r\n\r\n"
                  .getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 400");
    }
  }

  private static String read(Site site, String path) throws Exception {
    Answer answer = site.visitor().get(site.at("/api/v1/opensearch.xml")).expect(200);
    assertThat(answer.header("Content-Type")).startsWith("application/opensearchdescription+xml");
    Document document =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(answer.body().getBytes(UTF_8)));
    assertThat(document.getDocumentElement().getAttribute("xmlns"))
        .isEqualTo("http://a9.com/-/spec/opensearch/1.1/");
    return XPathFactory.newDefaultInstance().newXPath().evaluate(path, document);
  }
}
