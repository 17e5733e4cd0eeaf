package dev.waymark.account;

import static dev.waymark.account.Client.ADMIN;
import static dev.waymark.account.Client.changesAfter;
import static dev.waymark.account.Client.newSite;
import static dev.waymark.account.Client.newUser;
import static dev.waymark.account.Client.unique;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Site;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class SitesTest {
  @Test
  void aSiteHasDefaultsAndItsOwnIdentifiers() {
    ObjectNode site = ADMIN.get("/sites/" + newSite()).expect(200).asObject();
    ObjectNode first = ADMIN.get("/sites/default").expect(200).asObject();
    Map.of("propertyId", "\\d{9}", "measurementId", "G-[A-Z0-9]{10}", "apiSecret", "[0-9a-f]{64}")
        .forEach((field, form) ->
            assertThat(List.of(site.remove(field).asString(), first.remove(field).asString()))
                .doesNotHaveDuplicates()
                .allMatch(value -> value.matches(form)));
    assertThat(site.without(List.of("name", "createdAt")))
        .isEqualTo(first.without(List.of("name", "createdAt")))
        .isEqualTo(
            json(
                """
                {"timeZone":"UTC","currency":"USD","origins":[],"shortDomains":[],"keyEvents":["purchase"],"currencyRates":{}}
                """));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          timeZone      | "europe/berlin"                              | "Europe/Berlin"
          currency      | "eur"                                        | "EUR"
          origins       | ["HTTPS://A.Example:443/","https://a.example"] | ["https://a.example"]
          origins       | ["http://a.example:80","http://a.example:443"] | ["http://a.example","http://a.example:443"]
          origins       | ["https://Straße.example"]                   | ["https://xn--strae-oqa.example"]
          origins       | ["http://[0:0:0:0:0:0:0:1]:03000"]           | ["http://[::1]:3000"]
          origins       | ["http://[::FFFF:1.2.3.4]"]                  | ["http://[::ffff:102:304]"]
          origins       | ["http://127.0.0.1:8080","http://r3--a_b"]   | ["http://127.0.0.1:8080","http://r3--a_b"]
          shortDomains  | ["Gö.Example."]                              | ["xn--g-1ga.example"]
          keyEvents     | ["sign_up","purchase","sign_up"]             | ["sign_up","purchase"]
          currencyRates | {"eur":1.08,"JPY":6.7e-3}                    | {"EUR":1.08,"JPY":0.0067}
          retentionDays | 30                                           | 30
          """)
  void aSettingIsStoredInOneSpelling(String field, String given, String stored) {
    String site = "/sites/" + newSite();
    ADMIN.patch(site, "{\"" + field + "\":" + given + "}").expect(200);
    assertThat(ADMIN.get(site).expect(200).get(field)).isEqualTo(json(stored));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          timeZone      | "Mars/Olympus"              | timeZone
          timeZone      | "+01:00"                    | timeZone
          timeZone      | null                        | timeZone
          currency      | "EURO"                      | currency
          origins       | "https://a.example"         | origins
          origins       | ["https://a.example",null]  | origins[1]
          origins       | ["a.example"]               | origins[0]
          origins       | ["*"]                       | origins[0]
          origins       | ["https://*.example"]       | origins[0]
          origins       | ["https://a.example/shop"]  | origins[0]
          origins       | ["https://a.example?x"]     | origins[0]
          origins       | ["https://me@a.example"]    | origins[0]
          origins       | ["https://a.example:65536"] | origins[0]
          origins       | ["http://127.1"]            | origins[0]
          origins       | ["http://1.2.3.4.5"]        | origins[0]
          origins       | ["http://[:::]"]            | origins[0]
          origins       | ["ftp://a.example"]         | origins[0]
          shortDomains  | ["https://go.example"]      | shortDomains[0]
          shortDomains  | ["go.example:8080"]         | shortDomains[0]
          shortDomains  | ["go..example"]             | shortDomains[0]
          shortDomains  | ["go\\u0000.example"]       | shortDomains[0]
          keyEvents     | ["sign up"]                 | keyEvents[0]
          currencyRates | []                          | currencyRates
          currencyRates | {"ZZZ":1}                   | currencyRates.ZZZ
          currencyRates | {"EUR":0}                   | currencyRates.EUR
          currencyRates | {"EUR":"1"}                 | currencyRates.EUR
          currencyRates | {"EUR":1e999}               | currencyRates.EUR
          currencyRates | {"EUR":1,"eur":2}           | currencyRates.eur
          retentionDays | 0                           | retentionDays
          retentionDays | 1.5                         | retentionDays
          retentionDays | 4294967297                  | retentionDays
          apiSecret     | "mine"                      | apiSecret
          timezone      | "UTC"                       | timezone
          """)
  void anInvalidSettingIsRefusedByItsPlace(String field, String given, String place) {
    String setting = "\"" + field + "\":" + given;
    ADMIN.post("/sites", "{\"name\":\"invalid\"," + setting + "}").refuses(400, place);
    ADMIN.patch("/sites/default", "{" + setting + "}").refuses(400, place);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "my shop", "a/b", "..", "-a", "café", "a\0b"})
  void aNameMustBeSafeInAUrl(String name) {
    ADMIN.post("/sites", Map.of("name", name)).refuses(400, "name");
  }

  @Test
  void aNameThatCannotExistIsNotFound() {
    ADMIN.get("/sites/a%00b").expect(404);
    ADMIN.delete("/sites/a%00b/members/1").expect(404);
  }

  @Test
  void aListHasALimit() {
    List<String> origins =
        IntStream.range(0, 101).mapToObj(n -> "https://s" + n + ".example").toList();
    String site = "/sites/" + newSite();
    ADMIN.patch(site, Map.of("origins", origins)).refuses(400, "origins");
    assertThat(
            ADMIN
                .patch(site, Map.of("origins", origins.subList(0, 100)))
                .expect(200)
                .get("origins"))
        .hasSize(100);
  }

  @Test
  void whatWasReadCanBeSentBackButItsNameCannotChange() {
    String path = "/sites/" + newSite();
    ObjectNode site = ADMIN.get(path).expect(200).asObject().put("retentionDays", 7);
    assertThat(ADMIN.call("PUT", path, site).expect(200)).isEqualTo(site);
    ADMIN.patch(path, Map.of("name", "renamed", "retentionDays", 9)).refuses(400, "name");
    assertThat(ADMIN.get(path).expect(200)).isEqualTo(site);
    assertThat(ADMIN.patch(path, "{\"retentionDays\":null}").expect(200))
        .isEqualTo(site.without("retentionDays"));
  }

  @Test
  void aNameAndAShortDomainEachHaveOneWinner() {
    String name = unique("race");
    assertThat(Race.statuses(8, _ -> ADMIN.post("/sites", Map.of("name", name))))
        .isEqualTo(Map.of(201, 1L, 409, 7L));
    ADMIN.post("/sites", Map.of("name", name.toUpperCase(Locale.ROOT))).refuses(409, "name");

    List<String> domains = List.of(name + ".example");
    assertThat(
            Race.statuses(
                8,
                _ -> ADMIN.post("/sites", Map.of("name", unique("go"), "shortDomains", domains))))
        .isEqualTo(Map.of(201, 1L, 409, 7L));
    ADMIN.patch("/sites/" + name, Map.of("shortDomains", domains)).refuses(409, "shortDomains");
    assertThat(ADMIN.get("/sites/" + name).expect(200).get("shortDomains")).isEmpty();
  }

  @Test
  void theSecretCanBeReplaced() {
    String path = "/sites/" + newSite();
    JsonNode before = ADMIN.get(path).expect(200);
    JsonNode after = ADMIN.call("POST", path + "/secret", null).expect(200);
    assertThat(after.get("apiSecret")).isNotEqualTo(before.get("apiSecret"));
    assertThat(ADMIN.get(path).expect(200)).isEqualTo(after);
  }

  @Test
  void theDefaultSiteCannotBeDeleted() {
    ADMIN.delete("/sites/default").expect(409);
    assertThat(changesAfter("").sites())
        .extracting(Site::id, Site::name, Site::timeZone)
        .contains(tuple(SiteId.DEFAULT, "default", ZoneId.of("UTC")));
  }

  @Test
  void aNameIsReusedOnlyAfterThePauseAndInheritsNothing() {
    String name = newSite();
    Client ada = newUser().join(name, "editor");
    JsonNode old =
        ADMIN
            .patch("/sites/" + name, Map.of("shortDomains", List.of(name + ".example")))
            .expect(200);
    ADMIN.delete("/sites/" + name).expect(204);

    JsonNode reborn =
        ADMIN
            .post("/sites", Map.of("name", name, "shortDomains", old.get("shortDomains")))
            .expect(201);
    double secondsSinceDeletion =
        RunningService.bean(JdbcClient.class)
            .sql("select extract(epoch from now() - max(deleted_at)) from deleted_site")
            .query(Double.class)
            .single();
    assertThat(secondsSinceDeletion)
        .isGreaterThanOrEqualTo(RunningService.NAME_REUSE_DELAY.toMillis() / 1000.0);
    assertThat(reborn.get("propertyId")).isNotEqualTo(old.get("propertyId"));
    ada.get("/sites/" + name).expect(403);
  }

  @Test
  void pagesCoverEverySiteOnce() {
    List<String> made = Stream.generate(Client::newSite).limit(3).toList();
    assertThat(ADMIN.list("/sites", 2))
        .map(site -> site.get("name").asString())
        .doesNotHaveDuplicates()
        .startsWith("default")
        .containsSubsequence(made);
    assertThat(ADMIN.get("/sites?cursor=4294967296").expect(200).get("items")).isEmpty();
  }

  private static JsonNode json(String text) {
    return JsonMapper.shared().readTree(text);
  }
}
