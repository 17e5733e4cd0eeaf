package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Crawl.patiently;
import static dev.waymark.e2e.search.Reply.bytes;
import static dev.waymark.e2e.search.Reply.html;
import static dev.waymark.e2e.search.Reply.links;
import static dev.waymark.e2e.search.Reply.page;
import static dev.waymark.e2e.search.Reply.text;
import static dev.waymark.e2e.search.SiteSearch.document;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/// The stored pages, and the index that is built from them.
class RepositoryTest extends SharedCrawls {
  private static final String ALMOND = html("Almond", "", "<p>A nut, süß</p>");
  private static final Pattern LENGTH = Pattern.compile("(?m)^Content-Length: (\\d+)$");

  private final WebServer web =
      web()
          .on("/", page("Home", "<a href=/almond>Marzipan</a>" + links("/hazel", "/walnut")))
          .on("/almond", text("text/html; charset=utf-8", ALMOND))
          .on("/hazel", page("Hazel", "Another nut" + links("/almond")))
          .on("/walnut", bytes("application/pdf", Pdf.of("Walnut", "A third nut")));
  private final Crawl crawl = crawl(web);

  RepositoryTest(Platform platform) {
    super(platform);
  }

  @Test
  void pagesAreKeptByteForByteInGzippedWarcFiles() throws IOException, SQLException {
    Path folder =
        platform
            .launched()
            .launcher()
            .dataFolder()
            .server("objects")
            .resolve(
                "search-v1/" + Database.idOf(platform, crawl.done().search().site()) + "/pages");
    var records = new ArrayList<String>();
    try (var files = Files.newDirectoryStream(folder, "*.warc.gz")) {
      for (Path file : files) {
        records.addAll(recordsIn(file));
      }
    }

    assertThat(List.of("/", "/almond", "/hazel", "/walnut"))
        .allSatisfy(target ->
            assertThat(about(target, records))
                .singleElement()
                .asString()
                .contains(
                    "WARC-Type: response",
                    "WARC-Date: ",
                    "WARC-Record-ID: <",
                    "\r\n\r\nHTTP/1.1 200"));
    assertThat(about("/almond", records).getFirst())
        .endsWith("\r\n\r\n" + new String(ALMOND.getBytes(UTF_8), ISO_8859_1));
  }

  @Test
  void aRebuildGivesTheSameAnswersWithNoFetching() {
    SiteSearch search = crawl.done().search();
    JsonNode before = search.search("nut marzipan");
    int requests = web.requests().size();

    rebuild(search);

    assertThat(before.required("results")).hasSize(4);
    assertThat(search.search("nut marzipan")).isEqualTo(before);
    assertThat(search.get("/api/v1/index").required("pages").asInt()).isEqualTo(4);
    assertThat(web.requests()).hasSize(requests);
  }

  @Test
  void noQueryFailsOrSeesHalfAChangeWhileVersionsSwitch() {
    SiteSearch search = newSite().add(edition(0));
    var finished = new AtomicBoolean();
    var asked = new AtomicInteger();

    Concurrently.run(
        3,
        thread -> {
          try {
            if (thread == 0) {
              search.add(edition(1));
              rebuild(search);
              search.add(edition(2));
            }
            while (thread > 0 && !finished.get()) {
              // No query comes twice, so that none is answered from the cache.
              JsonNode answer = search.search("gazette -x" + asked.incrementAndGet());
              assertThat(answer.required("total").asInt()).isEqualTo(20);
              assertThat(Set.copyOf(answer.findValuesAsString("title"))).hasSize(1);
            }
            return thread;
          } finally {
            finished.set(true);
          }
        });

    assertThat(asked).hasPositiveValue();
    assertThat(search.search("gazette").findValuesAsString("title")).containsOnly("Edition 2");
  }

  private static List<Map<String, Object>> edition(int edition) {
    return IntStream.range(0, 20)
        .mapToObj(i -> document("/" + i, "Edition " + edition, "Gazette, sheet " + i))
        .toList();
  }

  private static void rebuild(SiteSearch search) {
    JsonNode version = search.get("/api/v1/index").required("version");
    search.rebuild();
    patiently()
        .until(
            () -> search.get("/api/v1/index"),
            index ->
                index.required("upToDate").asBoolean()
                    && !index.required("version").equals(version));
  }

  private List<String> about(String target, List<String> records) {
    return records.stream()
        .filter(record -> record.contains("WARC-Target-URI: " + web.url(target) + "\r\n"))
        .toList();
  }

  /// Splits a file by the lengths that its records state. A byte becomes one character.
  private static List<String> recordsIn(Path file) throws IOException {
    String rest;
    try (var in = new GZIPInputStream(Files.newInputStream(file))) {
      rest = new String(in.readAllBytes(), ISO_8859_1);
    }
    var records = new ArrayList<String>();
    while (!rest.isEmpty()) {
      assertThat(rest).startsWith("WARC/1.");
      int block = rest.indexOf("\r\n\r\n") + 4;
      int end =
          block
              + Integer.parseInt(
                  LENGTH
                      .matcher(rest.substring(0, block))
                      .results()
                      .findFirst()
                      .orElseThrow()
                      .group(1));
      assertThat(rest.substring(end)).startsWith("\r\n\r\n");
      records.add(rest.substring(0, end));
      rest = rest.substring(end + 4);
    }
    return records;
  }
}
