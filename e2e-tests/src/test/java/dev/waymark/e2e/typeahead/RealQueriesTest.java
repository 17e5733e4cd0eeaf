package dev.waymark.e2e.typeahead;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.common.testing.Datasets;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Slow;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
@Slow
class RealQueriesTest {
  @Test
  void italianWikipediaTitlesGiveTheBruteForceTopTen(Site site) throws IOException {
    var file = new StringBuilder("query,count\n");
    var scores = new HashMap<String, BigDecimal>();
    int tooLong = 0;
    for (String line : Datasets.lines("itwiki-pageviews/totals.tsv.gz")) {
      String[] fields = line.split("\t", -1);
      file.append(Reference.csv(fields[0])).append(',').append(fields[1]).append('\n');
      String query = Reference.stored(fields[0]);
      if (Reference.fits(query)) {
        scores.merge(query, new BigDecimal(fields[1]), BigDecimal::add);
      } else {
        tooLong++;
      }
    }

    assertThat(importFile(site, file).required("skipped").asInt()).isEqualTo(tooLong);
    assertAgrees(site, new Reference(scores));
  }

  @Test
  void bingQueriesComeInTheOrderOfADayByDayCalculation(Site site) throws IOException {
    var file = new StringBuilder("date,query,count\n");
    var days = new TreeMap<LocalDate, Map<String, BigDecimal>>();
    List<String> lines =
        Datasets.lines("bing-covid-queries/QueriesByCountry_2020-01-01_2020-01-31.tsv.gz");
    for (String line : lines.subList(1, lines.size())) {
      String[] fields = line.split("\t", -1);
      file.append(String.join(",", fields[0], Reference.csv(fields[1]), fields[4])).append('\n');
      days.computeIfAbsent(LocalDate.parse(fields[0]), _ -> new HashMap<>())
          .merge(Reference.stored(fields[1]), new BigDecimal(fields[4]), BigDecimal::add);
    }
    var scores = new HashMap<String, BigDecimal>();
    for (LocalDate day = days.firstKey(); !day.isAfter(days.lastKey()); day = day.plusDays(1)) {
      scores.replaceAll((_, score) -> score.divide(new BigDecimal("1.2"), MathContext.DECIMAL128));
      days.getOrDefault(day, Map.of())
          .forEach((query, count) -> scores.merge(query, count, BigDecimal::add));
    }
    scores.replaceAll((_, score) -> score.round(new MathContext(25))); // Equal sums are to tie.
    scores.keySet().removeIf(query -> !Reference.fits(query));

    importFile(site, file);
    assertAgrees(site, new Reference(scores));
  }

  /// Returns once the rows show. On a busy machine an import may answer before that, and says so;
  /// sending the file again counts nothing twice, and waits again.
  private static JsonNode importFile(Site site, CharSequence file) {
    JsonNode result = upload(site, file);
    if (isPending(result)) {
      await().atMost(Duration.ofMinutes(2)).until(() -> !isPending(upload(site, file)));
    }
    return result;
  }

  private static boolean isPending(JsonNode result) {
    return result.toString().contains("will show");
  }

  private static JsonNode upload(Site site, CharSequence file) {
    return site.editor()
        .upload(site.at("/api/v1/queries/import"), file.toString().getBytes(UTF_8))
        .expect(200)
        .json();
  }

  private static void assertAgrees(Site site, Reference reference) {
    assertThat(reference.prefixes(300, new Random(5)))
        .hasSizeGreaterThan(2000)
        .allSatisfy(
            prefix -> assertThat(site.suggest(prefix)).as(prefix).isEqualTo(reference.top(prefix)));
  }
}
