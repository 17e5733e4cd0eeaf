package dev.waymark.typeahead.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TotalsTest {
  private static final int DAY = 20_000;

  @TempDir private Path folder;

  private List<Map.Entry<String, Score>> totalsOf(List<CountedQuery> rows) throws IOException {
    var result = new ArrayList<Map.Entry<String, Score>>();
    try (var totals = new Totals(folder)) {
      for (CountedQuery row : rows) {
        totals.add(row);
      }
      totals.drainTo((query, score) -> result.add(Map.entry(query.text(), score)));
    }
    assertThat(folder).isEmptyDirectory();
    return result;
  }

  private OptionalInt firstDayOf(CountedQuery... rows) throws IOException {
    try (var totals = new Totals(folder)) {
      for (CountedQuery row : rows) {
        totals.add(row);
      }
      return totals.firstDayCovered();
    }
  }

  private static CountedQuery row(String query, double count, int day) {
    return new CountedQuery(Query.of(query), count, day);
  }

  @Test
  void eachQueryComesOnceWithItsScoreOnItsLastDay() throws IOException {
    assertThat(
            totalsOf(
                List.of(
                    row("car", 5, DAY),
                    row("car wash", 3, DAY - 9),
                    row("car", 12, DAY - 1),
                    row("ca", 1, 0),
                    row("car", 2, DAY))))
        .containsExactly(
            Map.entry("ca", Score.of(0, 1)),
            Map.entry("car", new Score(10, DAY, 7)),
            Map.entry("car wash", Score.of(DAY - 9, 3)));
  }

  @Test
  void onlyALogOfSeveralDaysCoversItsEarlierOnes() throws IOException {
    assertThat(firstDayOf()).isEmpty();
    assertThat(firstDayOf(row("bus", 1, DAY - 9), row("car", 1, DAY), row("car", 1, DAY)))
        .hasValue(DAY);
    assertThat(firstDayOf(row("bus", 1, DAY - 9), row("car", 1, DAY), row("car", 1, DAY - 1)))
        .hasValue(DAY - 9);
  }

  @Test
  void noRowsGiveNoTotals() throws IOException {
    assertThat(totalsOf(List.of())).isEmpty();
  }

  @Test
  void moreRowsThanFitInMemoryGiveTheSameTotalsAsAMap() throws IOException {
    var random = new Random(1);
    List<Query> queries =
        IntStream.range(0, 5_000).mapToObj(number -> Query.of("😀".repeat(46) + number)).toList();
    var rows = new ArrayList<CountedQuery>();
    var sums = new TreeMap<Query, Double>(Comparator.comparing(Query::text));
    while (rows.size() < 400_000) {
      var row =
          new CountedQuery(queries.get(random.nextInt(queries.size())), 1 + random.nextInt(9), DAY);
      rows.add(row);
      sums.merge(row.query(), row.count(), Double::sum);
    }

    assertThat(totalsOf(rows))
        .isEqualTo(
            sums.entrySet().stream()
                .map(sum -> Map.entry(sum.getKey().text(), Score.of(DAY, sum.getValue())))
                .toList());
  }
}
