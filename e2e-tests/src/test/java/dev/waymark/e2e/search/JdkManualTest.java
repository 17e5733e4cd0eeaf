package dev.waymark.e2e.search;

import static dev.waymark.e2e.search.Crawl.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/// Ten thousand pages, some of several megabytes, so this runs only on request.
@Slow
class JdkManualTest extends SharedCrawls {
  private static final String FORMATS = "/java.desktop/javax/imageio/metadata/doc-files/";
  private static final List<String> UNLINKED =
      List.of(
          "/overview-summary.html",
          FORMATS + "bmp_metadata.html",
          FORMATS + "png_metadata.html",
          FORMATS + "wbmp_metadata.html");

  JdkManualTest(Platform platform) {
    super(platform);
  }

  @Test
  void everyLinkedPageIsIndexedAndAClassIsFoundByItsName() throws IOException {
    Crawl crawl = crawl(Manual.JDK.servedBy(web()));
    patiently().atMost(Duration.ofMinutes(15)).until(() -> crawl.status().has("finishedAt"));
    Manual.JDK.report(crawl);

    assertThat(Manual.JDK.missingFrom(crawl.indexed())).isSubsetOf(UNLINKED);
    assertThat(crawl.find("ConcurrentHashMap"))
        .startsWith("/java.base/java/util/concurrent/ConcurrentHashMap.html");
  }
}
