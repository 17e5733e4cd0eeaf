package dev.waymark.typeahead.searches;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.waymark.common.typeahead.text.Query;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SamplerTest {
  private static final Instant START = Instant.parse("2027-01-05T12:00:00Z");

  @Test
  void everySearchCountsWhileTrafficIsWithinTheBudget() {
    var sampler = new Sampler(100);
    for (int i = 0; i < 1000; i++) {
      assertThat(sampler.weigh(START.plusMillis(10L * i), 0.999)).isEqualTo(1);
    }
  }

  /// A query with n searches gets an estimate of variance 19 n. Each estimate must lie within four
  /// standard errors, and so must their sum, which would show a bias of 1.3%.
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void samplingAtFivePercentIsUnbiased(boolean anonymous) {
    var random = new Random(4);
    var sampler = new Sampler(100);
    List<Query> queries =
        IntStream.range(0, 20).mapToObj(number -> Query.of("query " + number)).toList();
    int searches = 2_000_000;
    var actual = new double[queries.size()];
    var estimated = new double[queries.size()];
    int sampled = 0;
    for (int i = 0; i < searches; i++) {
      Instant time = START.plusMillis(i / 20);
      int query = random.nextInt(1 + random.nextInt(queries.size()));
      double weight =
          sampler.weigh(
              time,
              anonymous
                  ? Sampler.drawFor(random.nextLong(), queries.get(query), time)
                  : random.nextDouble());
      actual[query]++;
      estimated[query] += weight;
      sampled += weight > 0 ? 1 : 0;
    }

    assertThat((double) sampled / searches).isCloseTo(0.05, within(0.001));
    assertThat(Arrays.stream(estimated).sum())
        .isCloseTo(searches, within(4 * Math.sqrt(19.0 * searches)));
    for (int query = 0; query < queries.size(); query++) {
      assertThat(estimated[query])
          .isCloseTo(actual[query], within(4 * Math.sqrt(19 * actual[query])));
    }
  }

  @Test
  void theShareRecoversAfterASurge() {
    var sampler = new Sampler(10);
    for (int i = 0; i < 1000; i++) {
      sampler.weigh(START, 0);
    }
    assertThat(sampler.weigh(START.plusSeconds(1), 0)).isEqualTo(20);
    assertThat(sampler.weigh(START.plusSeconds(2), 0)).isEqualTo(1);
  }

  @Test
  void repeatingASearchWithinTheMinuteDoesNotImproveItsOdds() {
    Query query = Query.of("ferry");
    assertThat(Sampler.drawFor(7, query, START.plusSeconds(59)))
        .isEqualTo(Sampler.drawFor(7, query, START))
        .isNotEqualTo(Sampler.drawFor(7, query, START.plusSeconds(60)));
  }
}
