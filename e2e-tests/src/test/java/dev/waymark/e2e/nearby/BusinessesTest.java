package dev.waymark.e2e.nearby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(SharedPlatform.class)
class BusinessesTest {
  private final Platform platform;
  private final Places places;

  BusinessesTest(Platform platform, Site site) {
    this.platform = platform;
    places = new Places(site);
  }

  @Test
  void aBusinessIsReadByAnyoneAndFoundJustAsItWasAdded(Site other) {
    JsonNode added =
        places
            .send(
                "Larch Café",
                52.52,
                13.405,
                "Type",
                "Cafe",
                "description",
                "Two\nlines",
                "website",
                "larch.example",
                "rating",
                4.5,
                "ratingCount",
                12,
                "openingHours",
                "Mo-Fr 08:00-18:00",
                "timeZone",
                "europe/berlin",
                "country",
                "de-be",
                "userID",
                7)
            .expect(201)
            .json();
    long id = added.required("id").asLong();

    assertThat(added.toString())
        .contains(
            "\"type\":\"Cafe\"",
            "\"status\":\"open\"",
            "https://larch.example",
            "Europe/Berlin",
            "DE-BE",
            "\"images\":[]");
    assertThat(places.get(id).expect(200).json()).isEqualTo(added);
    assertThat(
            ((ObjectNode) places.search(52.52, 13.405, "").required("businesses").get(0))
                .without("distanceMeters"))
        .isEqualTo(added);
    new Places(other).get(id).problem(404);
    new Places(other).delete(id).problem(404);
    assertThat(new Places(other).names(52.52, 13.405, "")).isEmpty();
  }

  @Test
  void anUpdateKeepsWhatItLeavesOutAndClearsWhatIsNull() {
    long id = places.add("Old", 1, 2, "phone", "030 1234", "type", "bar");

    JsonNode changed = places.update(id, "{\"name\":\"New\",\"phone\":null}").expect(200).json();

    assertThat(changed.toString())
        .contains("\"name\":\"New\"", "\"type\":\"bar\"", "\"latitude\":1.0")
        .doesNotContain("phone");
    places.update(id, changed.toString()).expect(200);
  }

  @Test
  void aReadShowsTheWriteBeforeItThoughTheBusinessWasCached() {
    long id = places.add("Version 0", 1, 2);
    for (int version = 1; version <= 10; version++) {
      places.get(id).expect(200);
      Answer written = places.update(id, Map.of("name", "Version " + version)).expect(200);
      Answer read = places.get(id).expect(200);
      assertThat(read.json()).isEqualTo(written.json());
      assertThat(read.header("ETag")).isEqualTo(written.header("ETag"));
    }
  }

  @Test
  void aCallerWhoHasTheCurrentVersionIsNotSentItAgain() {
    long id = places.add("Old", 1, 2);
    Client holder =
        places
            .site()
            .visitor()
            .with("If-None-Match", "\"other\", W/" + places.get(id).header("ETag"));
    assertThat(holder.get(places.at("/" + id)).expect(304).body()).isEmpty();
    places.update(id, Map.of("name", "New")).expect(200);
    holder.get(places.at("/" + id)).expect(200);
    assertThat(holder.get(places.at("/seven")).problem(400)).startsWith("id ");
  }

  @Test
  void ofManyUpdatesWithOneEntityTagOneSucceeds() {
    long id = places.add("Old", 1, 2);
    String tag = places.get(id).header("ETag");
    var conditional = new Places(places.site(), places.user().with("If-Match", tag));

    List<Answer> answers =
        Concurrently.run(10, i -> conditional.update(id, Map.of("name", "New " + i)));

    assertThat(answers)
        .filteredOn(answer -> answer.status() != 412)
        .singleElement()
        .satisfies(winner ->
            assertThat(winner.expect(200).header("ETag"))
                .isEqualTo(places.get(id).header("ETag"))
                .isNotEqualTo(tag));
    conditional.delete(id).problem(412);
    new Places(places.site(), places.user().with("If-Match", "*")).delete(id).expect(204);
    places.get(id).problem(404);
  }

  @Test
  void aContributorHasOnlyTheirOwnAndSetsNoRating() {
    Places owner = places.asContributor(platform);
    long editors = places.add("The editor's", 1, 2);
    long own = owner.add("Mine", 1, 2);

    owner.update(editors, Map.of("name", "Mine now")).problem(403);
    owner.delete(editors).problem(403);
    assertThat(owner.send("Great", 1, 2, "rating", 5).problem(403)).contains("editor");
    JsonNode rated = places.update(own, Map.of("rating", 3, "ratingCount", 4)).expect(200).json();
    owner.update(own, Map.of("ratingCount", 400)).problem(403);
    owner.update(own, rated.toString()).expect(200);
    assertThat(owner.user().get(places.at("")).expect(200).json().findValuesAsString("name"))
        .containsExactly("Mine");
    assertThat(owner.export("csv")).contains("Mine").doesNotContain("editor");
    assertThat(places.user().get(places.at("")).expect(200).json().findValuesAsString("name"))
        .hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          name         | " "
          name         | null
          latitude     | 90.1
          latitude     | "52.5"
          longitude    | 1e999
          status       | "gone"
          website      | "javascript:alert(1)"
          rating       | 5.1
          ratingCount  | 1.5
          openingHours | "whenever we feel like it"
          timeZone     | "+01:00"
          country      | "Germany"
          description  | "a\\u0000"
          colour       | "red"
          """)
  void badInputNamesItsField(String field, String value) {
    long id = places.add("Good", 1, 2);

    assertThat(places.update(id, "{\"" + field + "\":" + value + "}").problem(400))
        .startsWith(field + " ");
  }

  @Test
  void aWebsiteIsMeasuredWithTheSchemeThatItIsGiven() {
    String website = "shop.example/" + "a".repeat(1_985);

    assertThat(places.send("Shop", 1, 2, "website", website).problem(400))
        .startsWith("website ")
        .contains("https://");
  }

  @Test
  void holidaysWithoutACountryDrawAWarning() {
    assertThat(
            places
                .send("Shop", 1, 2, "openingHours", "24/7; PH off")
                .expect(201)
                .json()
                .required("warnings")
                .toString())
        .contains("no country");
  }
}
