package dev.waymark.e2e.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.search.SiteSearch;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.StartsPlatforms;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/// Starts this build on data that the first release stored. `docs/formats.md` says how that is
/// made.
@StartsPlatforms
class StoredDataTest {
  private static final StoredPlatform STORED =
      new StoredPlatform(Path.of("src/test/stored/format-1"));
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private static TestServers servers;
  private static Platform platform;
  private static Boathouse boathouse;
  private static Site site;

  @BeforeAll
  static void start() throws Exception {
    if (Boolean.getBoolean("waymark.store")) {
      STORED.store();
    }
    Path workspace = Platform.emptyWorkspace("stored");
    servers =
        TestServers.start(workspace.resolve("servers"), ServerKind.POSTGRES, ServerKind.KAFKA);
    platform = STORED.start(servers, workspace);
    boathouse = STORED.boathouse();
    site = boathouse.on(platform);
  }

  @AfterAll
  static void stop() {
    try (var _ = servers;
        var _ = platform) {
      // Closes those that were started.
    }
  }

  @Test
  void keysAndRolesHold() {
    assertThat(site.editor().get("/api/v1/sites/" + Boathouse.NAME).expect(200).body())
        .contains("Europe/Berlin", "EUR");
    site.editor().get("/api/v1/queries?prefix=&site=default").problem(403);
    site.visitor().withKey(boathouse.revokedKey()).get(site.at("/api/v1/links")).problem(401);
  }

  @Test
  void scoresAreCountedOnAndNoFileCountsTwice() {
    await()
        .atMost(PATIENCE)
        .untilAsserted(() ->
            assertThat(site.suggest("kay"))
                .containsExactly("kayak hire", "kayak paddle", "kayak tour", "kayak café"));
    assertThat(site.suggest("KAYAK CAFE")).containsExactly("kayak café");

    // Paddles lead only if their 4 is remembered, and the first file is known.
    site.importQueries(Boathouse.QUERIES);
    site.importQueries("kayak paddle,6,2020-06-01");

    assertThat(site.suggest("kay"))
        .containsExactly("kayak paddle", "kayak hire", "kayak tour", "kayak café");
  }

  @Test
  void aQueryThatTwoClientsHaveSearchedQualifiesWithAThird() {
    assertThat(site.suggest("zan")).isEmpty();

    site.search("zander fishing", "cy");

    await()
        .atMost(PATIENCE)
        .untilAsserted(() -> assertThat(site.suggest("zan")).containsExactly("zander fishing"));
  }

  @Test
  void pagesAreFoundInTheStoredIndexAndInOneBuiltFromTheStoredPages() {
    assertPagesAreFound();
    assertThat(index().required("version").asLong()).isEqualTo(boathouse.indexVersion());

    site.editor().post(site.at("/api/v1/index/rebuild"), Map.of()).expect(202);
    Boathouse.upload(
        site,
        "documents",
        "{\"url\": \"https://boats.example/oars\", \"title\": \"Oars\", \"text\": \"Of ash\"}");

    assertThat(index().required("pages").asInt()).isEqualTo(4);
    assertPagesAreFound();
  }

  @Test
  void businessesAreFoundWithTheirHoursAndImages() {
    assertThat(nearby(Map.of()).findValuesAsString("name"))
        .containsExactly("Night ferry", "Kayak hire");
    JsonNode open = nearby(Map.of("openAt", "2020-06-02T07:30:00Z"));
    assertThat(open.findValuesAsString("name")).containsExactly("Kayak hire");
    assertThat(open.at("/businesses/0/images/0/url").asString()).endsWith(boathouse.image());
    assertThat(site.visitor().get(boathouse.image()).expect(200).body()).contains("JFIF");
  }

  @Test
  void linksKeepTheirCodesAndVisits() {
    await()
        .atMost(PATIENCE)
        .untilAsserted(() -> assertThat(Boathouse.visitsOf(site, boathouse.code())).isEqualTo(2));
    assertThat(site.visitor().get("/url/poster").expect(302).header("Location"))
        .isEqualTo("https://boats.example/kayaks");
    site.visitor().get("/url/withdrawn").expect(410);
    assertThat(
            site.editor()
                .post(site.at("/url"), Map.of("url", Boathouse.TOURS))
                .expect(200)
                .json()
                .required("code")
                .asString())
        .isEqualTo(boathouse.code());
  }

  @Test
  void reportsComeFromCubesAndFilesAndKnowTheirClientsAndSales() {
    assertReports("date", "2020-06-30", "20200601 2 2 3 30", "20200602 1 1 1 0");

    // One more event in a stored session, and a purchase that is stored already.
    Boathouse.upload(
        site,
        "events",
        Boathouse.EVENT_COLUMNS
            + "2020-06-01T10:10:00Z,ann,scroll,,,,\n2020-06-01T10:11:00Z,ann,purchase,,,T1,30");
    site.editor().post(site.at("/api/v1/analytics/refresh"), "").expect(204);

    assertReports(
        "eventName",
        "today",
        "page_view 2 3 3 0",
        "purchase 1 1 1 30",
        "scroll 1 1 1 0",
        "sign_up 1 1 1 0");
  }

  private static void assertPagesAreFound() {
    var search = new SiteSearch(site);
    assertThat(search.find("paddles")).containsExactlyInAnyOrder("/", "/lakes", "/kayaks");
    assertThat(search.find("prices")).containsExactly("/prices");
    assertThat(
            site.visitor()
                .get(site.at("/api/v1/search?q=morning"))
                .expect(200)
                .json()
                .at("/results/0/snippet")
                .asString())
        .isEqualTo("Calm in the mornings");
  }

  private static JsonNode index() {
    return site.editor().get(site.at("/api/v1/index")).expect(200).json();
  }

  private static JsonNode nearby(Map<String, String> filters) {
    return site.visitor()
        .post(
            site.at("/api/v1/business/search"),
            Map.of(
                "latitude",
                52.5,
                "longitude",
                13.4,
                "radius",
                3,
                "sort",
                "distance",
                "filters",
                filters))
        .expect(200)
        .json();
  }

  /// @param rows each the dimension's value, then its users, sessions, events and revenue
  private static void assertReports(String dimension, String endDate, String... rows) {
    Map<String, ?> request =
        Map.of(
            "dateRanges", List.of(Map.of("startDate", "2020-06-01", "endDate", endDate)),
            "dimensions", List.of(Map.of("name", dimension)),
            "metrics",
                Stream.of("totalUsers", "sessions", "eventCount", "purchaseRevenue")
                    .map(name -> Map.of("name", name))
                    .toList());
    for (boolean exact : List.of(false, true)) {
      JsonNode report =
          site.editor()
              .with("Waymark-Exact", "" + exact)
              .post("/v1beta/properties/" + site.propertyId() + ":runReport", request)
              .expect(200)
              .json();
      assertThat(report.at("/metadata/plan/source").asString()).isEqualTo(exact ? "raw" : "cube");
      assertThat(report.required("rows"))
          .map(row -> String.join(" ", row.findValuesAsString("value")))
          .containsExactlyInAnyOrder(rows);
    }
  }
}
