package dev.waymark.common.messaging;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MockClock;
import io.micrometer.core.instrument.simple.SimpleConfig;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ConsumerLagTest {

  private final MockClock clock = new MockClock();
  private final MeterRegistry meters = new SimpleMeterRegistry(SimpleConfig.DEFAULT, clock);
  private final ConsumerLag lag = new ConsumerLag(new Topic("topic", 2, Map.of()), meters);

  @Test
  void aBusyReaderIsAsOldAsTheLastLookThatItHasPassed() {
    for (int look = 1; look <= 10; look++) {
      lookAfterFiveSeconds(100L * look, Math.max(0, 100L * (look - 3)));
    }
    assertThat(gauge("waymark.consumer.lag")).isEqualTo(15);
    assertThat(gauge("waymark.consumer.lag.records")).isEqualTo(300);
  }

  @Test
  void oneStuckRecordGrowsOldUntilItIsProcessed() {
    for (int look = 0; look < 2000; look++) {
      lookAfterFiveSeconds(1, 0);
    }
    assertThat(gauge("waymark.consumer.lag")).isEqualTo(10_000);

    lookAfterFiveSeconds(1, 1);
    assertThat(gauge("waymark.consumer.lag")).isZero();
  }

  @Test
  void theLagGrowsWhileNobodyCanLook() {
    lookAfterFiveSeconds(7, 7);
    clock.addSeconds(60);
    assertThat(gauge("waymark.consumer.lag")).isEqualTo(60);
  }

  private void lookAfterFiveSeconds(long end, long processed) {
    clock.addSeconds(5);
    lag.update(new long[] {0, end}, new long[] {0, processed});
  }

  private double gauge(String name) {
    return meters.get(name).gauge().value();
  }
}
