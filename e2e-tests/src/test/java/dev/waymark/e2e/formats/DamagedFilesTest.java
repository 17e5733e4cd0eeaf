package dev.waymark.e2e.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.search.SiteSearch;
import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.Photos;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.local.DataFolder;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/// Files are damaged under a platform that is using them.
@ExtendWith(SharedPlatform.class)
class DamagedFilesTest {
  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final String PAGE =
      "{\"url\": \"https://boats.example/%1$s\", \"title\": \"Boats\", \"text\": \"We have %1$s\"}";

  enum Damage {
    ONE_BIT,
    CUT_SHORT;

    /// Returns what the file held.
    byte[] applyTo(Path file) throws IOException {
      byte[] whole = Files.readAllBytes(file);
      try (var disk = new RandomAccessFile(file.toFile(), "rw")) {
        int middle = whole.length / 2;
        if (this == CUT_SHORT) {
          disk.setLength(middle);
        } else {
          disk.seek(middle);
          disk.write(whole[middle] ^ 1);
        }
      }
      return whole;
    }
  }

  private final Platform platform;
  private final Site site;
  private final DataFolder data;

  DamagedFilesTest(Platform platform, Site site) {
    this.platform = platform;
    this.site = site;
    data = platform.launched().launcher().dataFolder();
  }

  @Test
  void aTrieIsBuiltAgain() throws IOException {
    site.importQueries("quokka sanctuary,1");
    List<Path> tries = triesWith("sanctuary");
    assertThat(tries).isNotEmpty();

    for (Path trie : tries) {
      try (var disk = new RandomAccessFile(trie.toFile(), "rw")) {
        disk.seek(Files.readString(trie, ISO_8859_1).indexOf("sanctuary"));
        disk.writeBytes("xxxx");
      }
    }

    await()
        .atMost(PATIENCE)
        .ignoreExceptions()
        .untilAsserted(() -> {
          assertThat(site.suggest("")).containsExactly("quokka sanctuary");
          assertThat(triesWith("sanctuary")).containsAll(tries);
        });
  }

  @ParameterizedTest
  @EnumSource
  void anIndexIsBuiltAgain(Damage damage) throws IOException, SQLException {
    Boathouse.upload(site, "documents", PAGE.formatted("kayaks"));
    JsonNode before = search("kayak").expect(200).json();

    for (Path file : objects("search-v1/%d/index")) {
      damage.applyTo(file);
    }

    await()
        .atMost(PATIENCE)
        .until(() -> {
          Answer answer = search("kayak");
          if (answer.status() != 503) {
            assertThat(answer.expect(200).json()).isEqualTo(before);
          }
          return answer.status() == 200 && index().required("version").asInt() > 1;
        });
    assertThat(search("boats").expect(200).body()).contains("We have kayaks");
  }

  @Test
  void aLostPageIsCountedUntilItIsImportedAgain() throws IOException, SQLException {
    Boathouse.upload(site, "documents", PAGE.formatted("kayaks"));
    Damage.ONE_BIT.applyTo(objects("search-v1/%d/pages").getFirst());
    Boathouse.upload(site, "documents", PAGE.formatted("canoes"));

    site.editor().post(site.at("/api/v1/index/rebuild"), Map.of()).expect(202);

    await().atMost(PATIENCE).until(() -> index().required("lostPages").asInt() == 1);
    Boathouse.upload(site, "documents", PAGE.formatted("kayaks"));
    assertThat(index().required("lostPages").asInt()).isZero();
    assertThat(new SiteSearch(site).find("boats")).containsExactlyInAnyOrder("/kayaks", "/canoes");
  }

  @ParameterizedTest
  @EnumSource
  void anImageIsNotServed(Damage damage) throws IOException, SQLException {
    long id =
        site.editor()
            .post(
                site.at("/api/v1/business/add"),
                Map.of("name", "Pier", "latitude", 1, "longitude", 1))
            .expect(201)
            .json()
            .required("id")
            .asLong();
    JsonNode image =
        Photos.upload(
                site.editor(), site.at("/api/v1/business/" + id + "/images"), "file", Photos.jpeg())
            .expect(201)
            .json();

    for (Path file : objects("images/%d")) {
      damage.applyTo(file);
    }

    for (String url : List.of("url", "thumbnailUrl")) {
      assertThat(
              site.visitor()
                  .get(URI.create(image.required(url).asString()).getRawPath())
                  .problem(503))
          .contains("is damaged");
    }
  }

  @ParameterizedTest
  @EnumSource
  void eventsAreRefusedByTheNameOfTheirFileUntilItIsPutBack(Damage damage)
      throws IOException, SQLException {
    Boathouse.upload(
        site, "events", "timestamp,client_id,event_name\n2020-06-01T10:00:00Z,ann,paddle");
    site.editor().post(site.at("/api/v1/analytics/refresh"), "").expect(204);
    report("eventCount", true).expect(200);
    Path facts =
        Collections.max(
            objects("events-v1/%d"),
            Comparator.comparingInt(
                file -> Integer.parseInt(file.getFileName().toString().replace(".parquet", ""))));

    byte[] whole = damage.applyTo(facts);

    assertThat(report("totalUsers", true).expect(503).body())
        .contains(facts.getFileName() + " is damaged");
    assertThat(
            report("totalUsers", false)
                .expect(200)
                .json()
                .at("/rows/0")
                .findValuesAsString("value"))
        .as("from a cube")
        .containsExactly("1");
    Files.write(facts, whole);
    assertThat(
            report("totalUsers", true).expect(200).json().at("/rows/0").findValuesAsString("value"))
        .containsExactly("1");
  }

  private Answer search(String query) {
    return site.visitor().get(site.at("/api/v1/search?q=" + query));
  }

  private JsonNode index() {
    return site.editor().get(site.at("/api/v1/index")).expect(200).json();
  }

  private Answer report(String metric, boolean exact) {
    return site.editor()
        .with("Waymark-Exact", "" + exact)
        .post(
            "/v1beta/properties/" + site.propertyId() + ":runReport",
            Map.of(
                "dateRanges",
                List.of(Map.of("startDate", "2020-06-01", "endDate", "2020-06-01")),
                "metrics",
                List.of(Map.of("name", metric))));
  }

  /// @param folder with `%d` for the site's id
  private List<Path> objects(String folder) throws IOException, SQLException {
    return filesIn(
        data.server("objects").resolve(folder.replace("%d", "" + Database.idOf(platform, site))));
  }

  private List<Path> triesWith(String text) throws IOException {
    var found = new ArrayList<Path>();
    for (String node : List.of("trie-shard-service-1", "trie-shard-service-2")) {
      for (Path file : filesIn(data.service(node).resolve("tries-v1"))) {
        if (Files.readString(file, ISO_8859_1).contains(text)) {
          found.add(file);
        }
      }
    }
    return found;
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).toList();
    }
  }
}
