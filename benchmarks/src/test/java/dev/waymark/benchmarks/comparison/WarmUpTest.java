package dev.waymark.benchmarks.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.benchmarks.load.Plan;
import dev.waymark.benchmarks.load.Result;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WarmUpTest {
  @ParameterizedTest
  @CsvSource({
    "100 100 100 100 100 100 100 100, 6",
    "10 20 30 40 50 60 70 71 70 72 72, 10",
    "10 50 50 40 50 90 90 90 90 90, 9",
    "100 102 104 106 108 110 112 112 112 112, 9"
  })
  void goesOnUntilThreeRoundsBringNoGain(String rates, int rounds) throws Exception {
    double[] each = Stream.of(rates.split(" ")).mapToDouble(Double::parseDouble).toArray();
    var taken = new AtomicInteger();

    WarmUp.untilPeak(
        _ -> new Result(each[taken.getAndIncrement()], Duration.ZERO, Duration.ZERO),
        Plan.flatOut(1, Duration.ofSeconds(1)));

    assertThat(taken).hasValue(rounds);
  }
}
