package dev.waymark.e2e.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Eleven languages in three encodings. A page that is not translated appears in each language's
/// folder, and many links are broken.
@Slow
class ApacheManualTest extends SharedCrawls {
  private Crawl crawl;

  ApacheManualTest(Platform platform) {
    super(platform);
  }

  @BeforeAll
  void crawlIt() {
    crawl = crawl(Manual.APACHE.servedBy(web())).done();
    Manual.APACHE.report(crawl);
  }

  @Test
  void everyPageIsIndexedOnceThoughMostHaveSeveralAddresses() throws IOException {
    List<String> indexed = crawl.indexed();

    // That one only sends browsers on to the English pages.
    assertThat(Manual.APACHE.missingFrom(indexed)).containsExactly("/index.html");
    assertThat(indexed).hasSizeBetween(800, crawl.count("fetched") / 2);
    assertThat(crawl.errors().values()).allMatch(reason -> reason.contains("404"));
  }

  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource({
    "EUC-KR, 주소와 포트 지정, /ko/bind.html",
    "ISO-8859-1, Übersicht der neuen Funktionen 2.0, /de/new_features_2_0.html",
    "UTF-8, バインド, /ja/bind.html"
  })
  void aPageIsFoundFirstByItsTitleInEachEncoding(String encoding, String title, String target)
      throws IOException {
    assertThat(Files.readString(Manual.APACHE.root().resolve("." + target), ISO_8859_1))
        .contains("charset=" + encoding);
    assertThat(crawl.find(title)).startsWith(target);
  }
}
