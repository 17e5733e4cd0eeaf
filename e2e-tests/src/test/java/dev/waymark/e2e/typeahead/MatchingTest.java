package dev.waymark.e2e.typeahead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
class MatchingTest {
  private static Site site;

  @BeforeAll
  static void store(Site newSite) {
    site = newSite;
    site.importQueries(
        "car wash,2",
        "carpet,3",
        "İstanbul",
        "straße",
        "system",
        "café",
        "がっこう",
        "йод",
        "c++ book",
        "100% wool",
        "a&b test",
        "a/b test",
        "😀 face",
        "x%20y",
        "\"\"\"quoted\"\" \\ <b>\"",
        "Shoes,1",
        "shoes,9",
        "re\u0301sume\u0301,1",
        "résumé,2",
        "resume,1",
        "big b,26548583149",
        "big a,26548583148",
        "big c,0.5",
        "old a,5,2012-03-01",
        "old b,6,2012-03-01",
        "old c,5,2012-03-03",
        "old d,0.001",
        "tie 😀",
        "tie \uffe8",
        "tie \ufffd",
        "tie z");
  }

  @ParameterizedTest
  @CsvSource({
    "'car ', car wash",
    "i, i̇stanbul",
    "STRASSE, straße",
    "ｓｙｓ, system",
    "cafe, café",
    "が, がっこう",
    "й, йод",
    "c++, c++ book",
    "100%, 100% wool",
    "a&b, a&b test",
    "a/b, a/b test",
    "😀, 😀 face",
    "x%20, x%20y",
    "\", \"quoted\" \\ <b>"
  })
  void aPrefixFindsExactly(String typed, String query) {
    JsonNode answer =
        site.visitor().get(site.at("/api/v1/suggest?q=" + Client.encode(typed))).expect(200).json();

    assertThat(answer.required("prefix").asString()).isEqualTo(typed);
    assertThat(answer.required("suggestions").findValuesAsString("query")).containsExactly(query);
  }

  @ParameterizedTest
  @ValueSource(strings = {"か", "и", "carpet ", "zebra"})
  void aPrefixFindsNothing(String typed) {
    assertThat(site.suggest(typed)).isEmpty();
  }

  @Test
  void spellingsOfOneQueryAddUp() {
    assertThat(site.scores("sho")).containsExactly(entry("shoes", 10.0));
    assertThat(site.scores("resu")).containsExactly(entry("résumé", 3.0), entry("resume", 1.0));
  }

  @Test
  void hugeAndFractionalCountsAreKept() {
    assertThat(site.scores("big"))
        .containsExactly(
            entry("big b", 26548583149.0), entry("big a", 26548583148.0), entry("big c", 0.5));
  }

  @Test
  void countsFrom2012KeepTheirOrder() {
    assertThat(site.suggest("old")).containsExactly("old d", "old c", "old b", "old a");
  }

  @Test
  void tiesComeInCodePointOrder() {
    assertThat(site.suggest("tie")).containsExactly("tie z", "tie │", "tie \ufffd", "tie 😀");
  }

  @Test
  void aLimitGivesTheFirstOfTheOverallTopTen() {
    assertThat(site.suggest("")).hasSize(10).startsWith("big b", "big a", "shoes");
    assertThat(
            site.visitor()
                .get(site.at("/api/v1/suggest?limit=3"))
                .json()
                .findValuesAsString("query"))
        .containsExactly("big b", "big a", "shoes");
  }

  @ParameterizedTest
  @CsvSource({
    "format=xml, format must be json or opensearch",
    "limit=0, limit must be from 1 to 10",
    "limit=11, limit must be from 1 to 10",
    "limit=ten, limit must be a whole number"
  })
  void aBadParameterIsExplained(String query, String explanation) {
    assertThat(site.visitor().get(site.at("/api/v1/suggest?" + query)).problem(400))
        .isEqualTo(explanation);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{}|q is required",
        "{\"q\":\" \"}|q must not be blank",
        "{\"q\":[]}|q must be text",
        "{\"q\"|is not valid JSON",
        "[]|body must be a JSON object",
        "null|body must be a JSON object"
      })
  void aBadSearchIsExplained(String body, String explanation) {
    assertThat(site.visitor().post(site.at("/api/v1/searches"), body).problem(400))
        .contains(explanation);
  }
}
