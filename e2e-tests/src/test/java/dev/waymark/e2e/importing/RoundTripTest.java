package dev.waymark.e2e.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Stores awkward values, and moves them to another site through an export.
@ExtendWith(SharedPlatform.class)
class RoundTripTest {
  private static final List<String> ONE_LINERS =
      List.of(
          "=1+1",
          "+49 30 1",
          "-5",
          "@sum(a1)",
          "'=1+1",
          "''-a",
          "'tis",
          "a;=1+1;b",
          "a;'=b",
          "\"quoted\", and; more",
          "\"=1\"",
          "007",
          "1,234",
          "мост 橋 جسر 🏕",
          "sep=;");

  private static final List<String> TEXTS =
      Stream.concat(ONE_LINERS.stream(), Stream.of("Total", "＝1", "two\n=lines\n'-and\tmore"))
          .toList();

  private static final Pattern FORMULA = Pattern.compile("[\\s\"]*[-=+@＝].*", Pattern.DOTALL);

  private final Platform platform;
  private final Site original;
  private final Site copy;

  RoundTripTest(Platform platform, Site original, Site copy) {
    this.platform = platform;
    this.original = original;
    this.copy = copy;
  }

  @Test
  void queries() {
    for (String text : ONE_LINERS) {
      original.search(text, "a", "b", "c");
    }
    original.importQueries("tiny,3.7e-05,2026-01-05", "huge,26548583149.5,2012-01-05");
    await()
        .atMost(Duration.ofMinutes(1))
        .until(() -> Dataset.QUERIES.export(original).lines().count() == ONE_LINERS.size() + 3);

    assertSafe(move(Dataset.QUERIES));

    assertThat(ONE_LINERS)
        .allSatisfy(text ->
            assertThat(copy.scores(text)).containsKey(text).isEqualTo(original.scores(text)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "geojson"})
  void businesses(String format) {
    for (String text : TEXTS) {
      String line = text.replaceAll("\\s", " ");
      var business =
          new HashMap<String, Object>(
              Map.of(
                  "name",
                  line,
                  "description",
                  text,
                  "address",
                  text,
                  "phone",
                  line,
                  "type",
                  line,
                  "latitude",
                  -0.000037,
                  "longitude",
                  -179.123456789012));
      business.putAll(
          Map.of(
              "status",
              "closed",
              "website",
              "https://a.example/?a=1,2;=3",
              "rating",
              4.125,
              "ratingCount",
              1234,
              "openingHours",
              "Mo,We 10:00-12:00;\nPH off",
              "timeZone",
              "Europe/Berlin",
              "country",
              "DE-BE"));
      original.editor().post(original.at("/api/v1/business/add"), business).expect(201);
    }
    Dataset.BUSINESSES.load(original, "id,name,lat,lon\n007,Bare,1.234,-1.234".getBytes(UTF_8));
    Function<Site, Answer> features =
        site -> site.editor().get(site.at("/api/v1/business/export?format=geojson")).expect(200);
    String csv = Dataset.BUSINESSES.export(original);

    Dataset.BUSINESSES.load(
        copy, (format.equals("csv") ? csv : features.apply(original).body()).getBytes(UTF_8));

    assertSafe(csv);
    assertThat(csv).contains(",-0.000037,-179.123456789012,");
    assertThat(features.apply(copy).json()).isEqualTo(features.apply(original).json());
    assertThat(features.apply(copy).json().findValuesAsString("description")).containsAll(TEXTS);
  }

  /// A code is unique on its domain, so the copy has another domain.
  @Test
  void links() {
    for (Site site : List.of(original, copy)) {
      platform
          .admin()
          .patch(
              "/api/v1/sites/" + site.name(),
              Map.of("shortDomains", List.of(site.name() + ".example")))
          .expect(200);
    }
    String domain = original.name() + ".example";
    Dataset.LINKS.load(
        original,
        "code,domain,url,title,visits\nSum,HOST,https://shop.example/,,0\n%2Fa b,HOST,https://shop.example/,\"two\n=lines\",26548583149"
            .replace("HOST", domain)
            .getBytes(UTF_8));
    for (String text : ONE_LINERS) {
      original
          .editor()
          .post(
              original.at("/url"),
              Map.of(
                  "url",
                  "https://shop.example/?" + text,
                  "alias",
                  "-" + ONE_LINERS.indexOf(text),
                  "domain",
                  domain,
                  "title",
                  text,
                  "tags",
                  List.of(text),
                  "maxVisits",
                  2,
                  "expiresAt",
                  "2999-01-01T00:00:00.123Z"))
          .expect(201);
    }
    String file = Dataset.LINKS.export(original);

    Dataset.LINKS.load(copy, file.replace(original.name(), copy.name()).getBytes(UTF_8));

    assertSafe(file);
    assertThat(Dataset.LINKS.export(copy).replace(copy.name(), original.name())).isEqualTo(file);
    JsonNode links = copy.editor().get(copy.at("/api/v1/links")).expect(200).json();
    assertThat(links.findValuesAsString("code")).contains("Sum", "/a b", "-0");
    assertThat(links.findValuesAsString("title")).containsAll(ONE_LINERS).contains("two\n=lines");
    assertThat(links.findValues("tags"))
        .containsAll(
            ONE_LINERS.stream()
                .map(text -> JsonMapper.shared().createArrayNode().add(text))
                .toList());
  }

  @Test
  void events() {
    JsonNode property = original.editor().get("/api/v1/sites/" + original.name()).json();
    String collect =
        "/mp/collect?measurement_id=%s&api_secret=%s"
            .formatted(
                property.required("measurementId").asString(),
                property.required("apiSecret").asString());
    List<Map<String, Object>> events =
        TEXTS.stream()
            .map(text ->
                Map.<String, Object>of(
                    "name",
                    "refund",
                    "params",
                    Map.of(
                        "page_title",
                        text,
                        "value",
                        -5e-3,
                        "nested",
                        Map.of("a", List.of(text)),
                        "items",
                        List.of(Map.of("item_name", text, "price", 1.234)))))
            .toList();
    original.visitor().post(collect, Map.of("client_id", "=ada", "events", events)).expect(204);

    List<JsonNode> lines = linesOf(move(Dataset.EVENTS));

    assertThat(lines)
        .allSatisfy(line -> assertThat(line.required("value").asDouble()).isEqualTo(-0.005));
    for (String place : List.of("/page_title", "/params/nested/a/0", "/items/0/item_name")) {
      assertThat(lines)
          .map(line -> line.at(place).asString())
          .containsExactlyInAnyOrderElementsOf(TEXTS);
    }
  }

  @Test
  void documents() {
    Dataset.DOCUMENTS.load(
        original,
        TEXTS.stream()
            .map(text ->
                Map.of(
                    "url",
                    "https://shop.example/" + TEXTS.indexOf(text),
                    "title",
                    text,
                    "text",
                    text,
                    "attributes",
                    Map.of("note", text, "price", -5)))
            .map(JsonMapper.shared()::writeValueAsString)
            .collect(joining("\n"))
            .getBytes(UTF_8));

    List<JsonNode> lines = linesOf(move(Dataset.DOCUMENTS));

    for (String place : List.of("/title", "/text", "/attributes/note")) {
      assertThat(lines)
          .map(line -> line.at(place).asString())
          .containsExactlyInAnyOrderElementsOf(TEXTS);
    }
  }

  /// Returns the export, which the copy's own must equal but for its order.
  private String move(Dataset dataset) {
    String file = dataset.export(original);
    dataset.load(copy, file.getBytes(UTF_8));
    assertThat(dataset.export(copy).lines())
        .containsExactlyInAnyOrderElementsOf(file.lines().toList());
    return file;
  }

  private static List<JsonNode> linesOf(String file) {
    return file.lines().map(JsonMapper.shared()::readTree).toList();
  }

  /// No cell is a formula, whether a spreadsheet splits the file at commas or at semicolons.
  private static void assertSafe(String csv) {
    List<String> byCommas =
        Pattern.compile("\"((?:[^\"]|\"\")*+)\"|[^,\n]++")
            .matcher(csv)
            .results()
            .map(MatchResult::group)
            .toList();
    assertThat(Stream.concat(byCommas.stream(), Stream.of(csv.split("[;\n]"))))
        .filteredOn(cell -> !cell.matches("-\\d+\\.\\d+"))
        .noneMatch(FORMULA.asMatchPredicate());
  }
}
