package dev.waymark.analytics.cubes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.analytics.terms.Figures;
import dev.waymark.analytics.terms.Formula;
import dev.waymark.analytics.terms.Metrics;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Holds the errors that reports claim for sketches to those of many trials, each a week of days
/// whose sketches are stored, read back and merged.
class SketchErrorTest {
  private static final int TRIALS = 150;
  private static final int DAYS = 7;
  private static final List<Measure> MEASURES = List.of(Measure.SESSIONS, Measure.ENGAGED_SESSIONS);

  private final SplittableRandom random = new SplittableRandom(5);

  @ParameterizedTest
  @CsvSource({"1000, 0.0", "10000, 0.5", "120000, 0.8"})
  void theClaimedErrorIsNeverTooSmallAndIsRightForLargeSets(int sessions, double leastShareOfClaim)
      throws IOException {
    var squaredScores = new HashMap<String, Double>();
    Map<String, Double> truths =
        Map.of("sessions", (double) sessions, "engagementRate", 0.6, "bounceRate", 0.4);
    for (int trial = 0; trial < TRIALS; trial++) {
      Sum week = weekOf(sessions);
      var figures =
          new Figures(MEASURES, measure -> week.valueOf(measure, Map.of()), Figures.OF_SKETCHES);
      truths.forEach((metric, truth) -> {
        Formula formula = Metrics.named("name", metric).formula();
        squaredScores.merge(
            metric,
            Math.pow((formula.valueAt(figures) - truth) / formula.standardErrorAt(figures), 2),
            Double::sum);
      });
    }

    assertThat(squaredScores)
        .allSatisfy((metric, sum) ->
            assertThat(Math.sqrt(sum / TRIALS)).as(metric).isBetween(leastShareOfClaim, 1.15));
  }

  /// Three sessions in five are engaged, and some are on two days.
  private Sum weekOf(int sessions) throws IOException {
    List<NewRow> days = Stream.generate(NewRow::new).limit(DAYS).toList();
    for (int number = 0; number < sessions; number++) {
      long session = random.nextLong();
      for (int day = number; day <= number + (number % 9 == 0 ? 1 : 0); day++) {
        for (Measure measure : MEASURES.subList(0, number % 5 < 3 ? 2 : 1)) {
          days.get(day % DAYS).unionOf(measure).update(session);
        }
      }
    }
    var week = new Sum();
    for (Measure measure : MEASURES) {
      var stored = new Sketches(Sketches.encode(days, measure));
      IntStream.range(0, DAYS).forEach(day -> week.merge(measure, stored.of(day)));
    }
    return week;
  }
}
