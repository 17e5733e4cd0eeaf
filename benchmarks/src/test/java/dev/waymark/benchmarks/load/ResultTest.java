package dev.waymark.benchmarks.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.LongStream;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;

class ResultTest {
  @Test
  void givesAnswersASecondAndPercentiles() {
    var latencies = new Histogram(3);
    LongStream.rangeClosed(1, 1000).forEach(latencies::recordValue);

    assertThat(Result.of(latencies, 4_000_000_000L))
        .isEqualTo(new Result(250, Duration.ofNanos(500), Duration.ofNanos(990)));
  }
}
