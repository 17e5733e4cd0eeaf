package dev.waymark.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.servers.Processes;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/// A long [Ordeal], with faults of processes and of the network.
@Slow
@StartsPlatforms
class EveryFaultTest {

  @Test
  void nothingAcknowledgedIsLostOrDoubledAndALossWouldBeSeen() throws Exception {
    Path root = Platform.emptyWorkspace("faults");
    try (var rig = new RelayedRig(root, new Processes(root))) {
      rig.start();
      Stream<Fault> faults =
          Fault.sequence(
              EnumSet.range(Fault.Kind.KILL, Fault.Kind.DELAY),
              Collections.nCopies(3, Fault.Kind.KILL),
              rig.parts(),
              Ordeal.SEED);
      try (var ordeal = new Ordeal(rig.admin())) {
        assertThat(ordeal.undergo(rig, faults, 20)).isEmpty();

        assertThat(ordeal.plantALoss(rig))
            .singleElement()
            .asString()
            .contains("Links", "item 0 shows nothing");
      }
    }
  }
}
