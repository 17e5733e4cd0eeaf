package dev.waymark.e2e.nearby;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.common.testing.Datasets;
import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Slow;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
class BusinessImportTest {
  private static final String HEAD = "id,name,lat,lon,type\n";

  private final Platform platform;
  private final Places places;

  BusinessImportTest(Platform platform, Site site) {
    this.platform = platform;
    places = new Places(site);
  }

  /// Each as its id, name, latitude and type.
  private static List<String> rows(Places of) {
    return of.export("csv")
        .lines()
        .skip(1)
        .map(line -> line.split(",", -1))
        .map(cells -> String.join(" ", cells[0], cells[1], cells[3], cells[5]).strip())
        .toList();
  }

  @Test
  void aRowMatchesByItsIdElseByNameAndPositionAndChangesOnlyTheFilesColumns() {
    places.add("Added", 3, 3, "type", "bar");
    places.upload("", "id,name,lat,lng,category\nA,First,1,1,cafe\n,Second,2,2,gas").expect(200);
    assertThat(places.names(1, 1, "")).containsExactly("First");

    places
        .upload(
            "",
            "ID,Name,Latitude,Longitude\nA,Moved,5,5\n,Second,2,2\nB,Added,3,3\nC,Added,3,3\n,New,4,4\n,New,4,4")
        .expect(200);

    assertThat(rows(places))
        .containsExactly("B Added 3 bar", "A Moved 5 cafe", "Second 2 gas", "C Added 3", "New 4");
    await().untilAsserted(() -> assertThat(places.names(1, 1, "")).isEmpty());
    assertThat(places.search(5, 5, "").findValuesAsString("externalId")).containsExactly("A");
  }

  /// A batch has 2,000 rows, and is shown only the first few twins.
  @Test
  void amongManyTwinsARowGetsTheOldestWithoutAnIdOrElseTheOldest() {
    places.add("Twin", 1, 1);
    places.add("Twin", 1, 1);
    long third = places.add("Twin", 1, 1);

    places.upload("", HEAD + "waymark:" + third + ",Twin,1,1,third").expect(200);
    assertThat(rows(places)).hasSize(3).last().asString().endsWith("third");

    places.upload("", HEAD + twins(2_100)).expect(200);
    places.upload("", HEAD + "0,Moved,2,2,\n1,Moved,3,3,\n,Twin,1,1,oldest").expect(200);

    assertThat(rows(places))
        .hasSize(2_100)
        .startsWith("0 Moved 2", "1 Moved 3", "2 Twin 1 oldest", "3 Twin 1")
        .endsWith("2099 Twin 1");
  }

  @Test
  void aRowWhoseTwinIsDeletedMeanwhileGetsTheNext() throws SQLException {
    long first = places.add("Twin", 1, 1);
    places.add("Twin", 1, 1);
    String waiting =
        "select pid from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))";
    try (Connection database = Database.connect(platform)) {
      database.setAutoCommit(false);
      Database.column(
          database, "delete from business.business where id = %d returning id".formatted(first));
      var upload = CompletableFuture.supplyAsync(() -> places.upload("", HEAD + ",Twin,1,1,next"));
      await().until(() -> !Database.column(database, waiting).isEmpty());

      database.commit();

      upload.join().expect(200);
    }
    assertThat(rows(places)).singleElement().asString().endsWith("next");
  }

  @Test
  @Slow
  void anImportThatOutlastsItsSiteLeavesNothing() throws SQLException {
    String rows =
        "select id from business.business where site_id = %d limit 1"
            .formatted(Database.idOf(platform, places.site()));
    try (Connection database = Database.connect(platform)) {
      var upload = CompletableFuture.supplyAsync(() -> places.upload("", HEAD + twins(200_000)));
      await().atMost(Duration.ofMinutes(1)).until(() -> !Database.column(database, rows).isEmpty());

      platform.admin().delete("/api/v1/sites/" + places.site().name()).expect(204);

      assertThat(upload.join().problem(404)).contains("deleted during the import");
      await().until(() -> Database.column(database, rows).isEmpty());
    }
  }

  private static String twins(int count) {
    return IntStream.range(0, count).mapToObj(id -> id + ",Twin,1,1,\n").collect(joining());
  }

  @Test
  void contributorsHaveIdsOfTheirOwnAndEditorsShareTheirs(Site fresh) {
    places.asContributor(platform).upload("", "id,name,lat,lon\n1,Baker,1,1").expect(200);
    Answer rated =
        places
            .asContributor(platform)
            .upload("", "id,name,lat,lon,rating\n1,Butcher,2,2,5\n,Baker,1,1,")
            .expect(200);
    places.upload("", "id,name,lat,lon\n1,Old,3,3").expect(200);
    new Places(places.site(), platform.admin())
        .upload("", "id,name,lat,lon\n1,Grocer,3,3")
        .expect(200);
    String export = places.export("csv");

    assertThat(rated.body()).contains("Only an editor");
    assertThat(places.search(2, 2, "").toString()).doesNotContain("rating");
    assertThat(rows(places))
        .map(row -> row.replaceAll("\\d+:", "OWNER:").replaceAll("waymark:\\d+", "waymark:ID"))
        .containsExactly(
            "OWNER:1 Baker 1", "OWNER:1 Butcher 2", "waymark:ID Baker 1", "1 Grocer 3");
    places.upload("", export).expect(200);
    assertThat(places.export("csv")).isEqualTo(export);
    new Places(fresh).upload("", export).expect(200);
    assertThat(new Places(fresh).export("csv")).isEqualTo(export);
  }

  @Test
  void anEditorsIdOnAContributorsBusinessIsNotTheContributors() {
    Places contributor = places.asContributor(platform);
    contributor.add("Shop", 1, 1);
    places.upload("", "id,name,lat,lon\n7,Shop,1,1").expect(200);
    contributor.upload("", "id,name,lat,lon\n7,Branch,4,4").expect(200);
    places.upload("", "id,name,lat,lon\n7,Store,2,2").expect(200);

    assertThat(rows(contributor)).containsExactly("site:7 Store 2", "7 Branch 4");
  }

  @Test
  void anExportCanBeEditedAndSentBackByAnEditorOrAContributor() {
    Places contributor = places.asContributor(platform);
    contributor.add("Shop", 1, 1);
    places.upload("", "id,name,lat,lon\n1,Shop,1,1").expect(200);
    contributor.upload("", "id,name,lat,lon\n1,Shop,2,2").expect(200);

    places.upload("", places.export("csv").replace("Shop", "Store")).expect(200);
    contributor.upload("", contributor.export("csv").replace("Store", "Market")).expect(200);

    assertThat(rows(contributor)).containsExactly("site:1 Market 1", "1 Market 2");
  }

  @Test
  void aRepeatedIdDrawsAWarningAndABusinessNamedTotalDoesNot() {
    Answer answer =
        places
            .upload("", "name,id,lat,lon,ratingCount\nAral,1,1,1,0\nTotal,2,2,2,0\nEsso,1,3,3,0")
            .expect(200);

    assertThat(answer.json().required("warnings"))
        .singleElement()
        .asString()
        .contains("earlier row", "line 4");
    assertThat(rows(places)).containsExactly("1 Esso 3", "2 Total 2");
  }

  @Test
  void aFeatureKeepsItsOwnIdAndNoListTakesTheStoredTextsPlace() {
    String file =
        """
        {"type":"FeatureCollection","features":[
          {"type":"Feature","id":"a","geometry":{"type":"Point","coordinates":[1,1]},"properties":{"id":null,"name":"Shop","address":%s}}]}
        """;
    places.upload("", file.formatted("\"Quay 1\"")).expect(200);

    assertThat(places.upload("", file.formatted("[\"Quay\"]")).expect(422).body())
        .contains("address must be text");
    assertThat(places.export("csv")).contains("\na,Shop,", "Quay 1");
  }

  @Test
  void hoursThatCannotBeParsedGoInWithAWarningAndAreNeverOpen() {
    Answer answer =
        places
            .upload(
                "",
                "name,lat,lon,opening_hours\nVague,1,1,whenever we feel like it\nClear,1,1,24/7")
            .expect(200);

    assertThat(answer.json().required("warnings"))
        .singleElement()
        .asString()
        .contains("Line 2", "never matches openAt");
    assertThat(places.names(1, 1, "openAt=now")).containsExactly("Clear");
    JsonNode vague = places.search(1, 1, "name=vague").at("/businesses/0");
    places.update(vague.required("id").asLong(), vague.toString()).expect(200);
  }

  @Test
  void invalidRowsAreNamedAndNothingIsImported() {
    Answer refusal =
        places.upload(
            "",
            "name;lat;lon;rating;status\nGood;52,5;13,4;4,5;OPEN\n;1;1\nNorth;91;1\nNowhere;;1\nGreat;1;1;6\nOdd;1;1;;gone");

    refusal.problem(422);
    assertThat(refusal.json().findValuesAsString("reason"))
        .containsExactly(
            "name is empty",
            "latitude \"91\" must be a number from -90 to 90",
            "latitude is empty",
            "rating \"6\" must be a number from 0 to 5",
            "status \"gone\" must be one of open, closed");
    assertThat(rows(places)).isEmpty();
  }

  @Test
  void geoJsonTakesItsPositionFromTheGeometryAndNamesAFeatureThatIsNoPoint() {
    String file =
        """
        {"features": [
          {"id": "node/1", "properties": {"name": "One", "lat": 9, "extra": {"a": [1]}}, "geometry": {"coordinates": [13.4, 52.5, 30], "type": "Point"}},
          {"properties": {"name": "Park"}, "geometry": {"type": "Polygon", "coordinates": [[[1, 1], [2, 2], [1, 1]]]}},
          {"properties": null, "geometry": null}
        ], "type": "FeatureCollection"}
        """;

    assertThat(places.upload("", file).json().findValuesAsString("line")).containsExactly("2", "3");
    assertThat(places.upload("skipInvalid=true", file).expect(200).body())
        .contains("must be a Point", "extra");
    assertThat(rows(places)).containsExactly("node/1 One 52.5");
    assertThat(places.upload("", file.substring(0, 200)).problem(422)).contains("not valid JSON");
    assertThat(places.upload("", "{\"name\": \"One\"}").problem(422)).contains("FeatureCollection");
  }

  @ParameterizedTest
  @CsvSource({"osm-berlin/venues.csv.gz, 8035", "osm-veggiekarte/places.csv.gz, 54196"})
  void realPlacesImportWhole(String name, int count) throws IOException {
    String file =
        String.join("\n", Datasets.lines(name)).replaceFirst("^osm_id,name,icon", "id,name,type");

    assertThat(places.upload("", file).expect(200).body())
        .startsWith("{\"imported\":" + count + ",\"skipped\":0,");

    assertThat(places.export("geojson").lines()).hasSize(count + 2);
    assertThat(
            places
                .search(52.52, 13.405, "radius=50&openAt=2027-01-05T12:00:00Z")
                .required("total")
                .asInt())
        .isGreaterThan(500);
  }
}
