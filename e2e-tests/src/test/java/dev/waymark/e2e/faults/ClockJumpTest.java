package dev.waymark.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/// An [Ordeal] of clocks that jump: one part's, as on a node of a cluster, or all, as on one
/// machine. It needs a C compiler, and glibc.
@Slow
@StartsPlatforms
class ClockJumpTest {

  @Test
  void nothingIsLostAndAllGoesOnOnceTheClockIsRight() throws Exception {

    try (var rig = new ClockRig(Platform.emptyWorkspace("clocks"))) {
      rig.start();
      List<Fault.Kind> jumps = List.of(Fault.Kind.CLOCK_AHEAD, Fault.Kind.CLOCK_BEHIND);
      Stream<Fault> faults = Fault.sequence(jumps, jumps, rig.parts(), Ordeal.SEED);
      try (var ordeal = new Ordeal(rig.admin())) {
        assertThat(ordeal.undergo(rig, faults, jumps.size() * (rig.parts().size() + 1))).isEmpty();
      }
    }
  }
}
