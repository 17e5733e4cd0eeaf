package dev.waymark.gateway.overload;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.PriorityQueue;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PaceTest {
  private static final long SECOND = 1_000_000_000;

  private long nanos;
  private final Pace pace = new Pace(1000, () -> nanos);

  @Test
  void belowItsRateNothingWaits() {
    for (; nanos < 10 * SECOND; nanos += SECOND / 900) {
      assertThat(pace.waitNanos()).isZero();
    }
  }

  @Test
  void connectionsThatAskAgainAtOnceAreHeldToItsRate() {
    var due = new PriorityQueue<>(Collections.nCopies(500, 0L));
    int refused = 0;
    for (; nanos < 10 * SECOND; refused++) {
      nanos = due.remove();
      due.add(nanos + pace.waitNanos());
    }

    assertThat(refused).isBetween(10_000, 11_600);
  }

  @Test
  void noWaitIsOverASecondAndAllEndSoonAfterTheFlood() {
    assertThat(LongStream.generate(pace::waitNanos).limit(100_000).max()).hasValue(SECOND);

    nanos += 2 * SECOND;

    assertThat(pace.waitNanos()).isZero();
  }
}
