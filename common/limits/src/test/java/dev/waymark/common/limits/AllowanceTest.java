package dev.waymark.common.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AllowanceTest {
  private static final long MILLISECOND = 1_000_000;

  @Test
  void decidesAsAPlainTokenBucketDoes() {
    var random = new Random(7);
    var allowance = new Allowance("client", 100, 500, 0);
    long tenthsOfTokens = 5000;
    long now = 0;
    int refused = 0;
    for (int i = 0; i < 200_000; i++) {
      int millis = random.nextInt(3000) == 0 ? random.nextInt(9000) : random.nextInt(8);
      now += millis * MILLISECOND;
      tenthsOfTokens = Math.min(5000, tenthsOfTokens + millis);

      assertThat(allowance.take(1, now)).isEqualTo(Math.max(0, 10 - tenthsOfTokens) * MILLISECOND);
      refused += tenthsOfTokens < 10 ? 1 : 0;
      tenthsOfTokens -= tenthsOfTokens < 10 ? 0 : 10;
    }
    assertThat(refused).isBetween(10_000, 190_000);
  }

  /// Each instance sees less than the limit, and all of them together three times the limit.
  @Test
  void instancesThatReportHoldOneLimitBetweenThem() {
    List<Allowance> instances =
        Stream.generate(() -> new Allowance("client", 100, 500, 0)).limit(4).toList();
    long sharedPaidOffAt = 0;
    int passed = 0;
    for (int i = 0; i < 30_000; i++) {
      long now = i * 10L * MILLISECOND / 3;
      Allowance allowance = instances.get(i % instances.size());
      passed += allowance.take(1, now) == 0 ? 1 : 0;
      if (allowance.claimReport()) {
        sharedPaidOffAt = Math.max(sharedPaidOffAt, now) + allowance.report();
        allowance.adopt(sharedPaidOffAt - now, now);
      }
    }
    assertThat(passed).isCloseTo(100 * 100 + 500, within(100));
  }
}
