package dev.waymark.e2e.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.search.SiteSearch;
import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedPlatform.class)
class ErasedPagesTest {
  private static final String PAGE =
      "{\"url\": \"https://boats.example/%1$s\", \"text\": \"We have %1$s\"}\n";

  @Test
  void aDeletedPageLeavesTheObjectStoreOnceItsFilesAreAWeekOld(Platform platform, Site site)
      throws Exception {
    // So many stay that neither the file nor the segment is rewritten for being sparse.
    Boathouse.upload(
        site,
        "documents",
        PAGE.formatted("coracles")
            + IntStream.range(0, 30)
                .mapToObj(number -> PAGE.formatted("kayak" + number))
                .collect(joining()));
    site.editor().delete(site.at("/api/v1/pages?url=https://boats.example/coracles")).expect(204);
    int id = Database.idOf(platform, site);
    Path objects =
        platform.launched().launcher().dataFolder().server("objects").resolve("search-v1/" + id);
    for (String kind : List.of("pages", "index")) {
      assertThat(textIn(objects.resolve(kind))).contains("coracles");
    }

    try (Connection database = Database.connect(platform);
        var statement = database.createStatement()) {
      statement.execute(
          "update search.object set created_at = now() - interval '169 hours' where site_id = "
              + id);
    }

    await()
        .atMost(Duration.ofMinutes(1))
        .ignoreExceptions()
        .untilAsserted(() -> assertThat(textIn(objects)).doesNotContain("coracles"));
    assertThat(new SiteSearch(site).find("kayak7")).contains("/kayak7");
  }

  private static String textIn(Path folder) throws IOException {
    var text = new StringBuilder();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        try (InputStream stored = Files.newInputStream(file);
            InputStream plain =
                file.toString().endsWith(".gz") ? new GZIPInputStream(stored) : stored) {
          text.append(new String(plain.readAllBytes(), ISO_8859_1));
        }
      }
    }
    return text.toString();
  }
}
