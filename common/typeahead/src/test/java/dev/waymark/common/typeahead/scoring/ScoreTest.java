package dev.waymark.common.typeahead.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScoreTest {
  private static final int TODAY = 20_823;

  @Test
  void eachDayAddsItsCountToTheDecayedScore() {
    Score score = Score.of(TODAY, 10_000);
    var scores = new ArrayList<Double>();
    for (int day = 1; day <= 3; day++) {
      score = score.plus(Score.of(TODAY + day, 10_000 / Math.pow(10, day)));
      scores.add(Math.round(10 * Rank.scoreOn(score.rank(), TODAY + day)) / 10.0);
    }
    assertThat(scores).containsExactly(9333.3, 7877.8, 6574.8);
  }

  @Test
  void countsInAnyOrderGiveTheDayByDayCalculation() {
    var random = new Random(2);
    for (int round = 0; round < 500; round++) {
      var counts = new ArrayList<Score>();
      double expected = 0;
      for (int day = TODAY - 40; day <= TODAY; day++) {
        expected /= 1.2;
        for (int i = random.nextInt(3); i > 0; i--) {
          counts.add(Score.of(day, 1 + random.nextInt(1000)));
          expected += counts.getLast().count();
        }
      }
      Collections.shuffle(counts, random);
      long rank = counts.stream().reduce(Score::plus).orElseThrow().rank();

      assertThat(Rank.scoreOn(rank, TODAY)).isCloseTo(expected, withinPercentage(1e-9));
    }
  }

  @Test
  void ranksTellCloseTinyAndAncientCountsApart() {
    assertThat(
            Stream.of(
                    Score.of(0, 1),
                    Score.of(0, 2),
                    Score.of(TODAY - 5000, 1),
                    Score.of(TODAY, 3.7e-5),
                    Score.of(TODAY, 0.5),
                    Score.of(TODAY, 26_548_583_148.0),
                    Score.of(TODAY, 26_548_583_149.0))
                .map(Score::rank))
        .isSorted()
        .doesNotHaveDuplicates();
  }

  @Test
  void anExportedCountRestoresTheSameRank() {
    var random = new Random(3);
    for (int i = 0; i < 50_000; i++) {
      int day = random.nextInt(TODAY);
      long rank = Score.of(day, Math.pow(10, random.nextDouble(-6, 15))).rank();

      assertThat(Score.of(day, Rank.countOn(rank, day)).rank()).isEqualTo(rank);
    }
  }

  @Test
  void aWholeCountIsExportedAsItWas() {
    for (double count : new double[] {1, 7, 1234, 26_548_583_149.0}) {
      assertThat(Rank.countOn(Score.of(TODAY, count).rank(), TODAY)).isEqualTo(count);
    }
  }
}
