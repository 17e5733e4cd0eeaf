package dev.waymark.benchmarks.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CoresTest {
  @Test
  void waitingForTheDiskIsIdleAndGuestsCountOnce() {
    var before = Cores.Ticks.parse("cpu0 10 0 10 10 10 0 0 0 5 0");
    var after = Cores.Ticks.parse("cpu0 50 0 30 25 20 5 10 0 45 0");

    assertThat(after.busyShareSince(before)).isEqualTo(0.75);
  }
}
