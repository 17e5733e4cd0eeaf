package dev.waymark.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Outages;
import dev.waymark.e2e.support.Platform;
import dev.waymark.launcher.servers.TestServers;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/// A short [Ordeal], for every run.
@Outages
class NothingIsLostTest {

  @Test
  void killsAndFreezesLoseNothingAndALossWouldBeSeen(Platform platform, TestServers servers)
      throws Exception {
    var rig = new LaunchedRig(platform, servers);
    Stream<Fault> faults =
        Fault.sequence(
                List.of(Fault.Kind.KILL, Fault.Kind.FREEZE), List.of(), rig.parts(), Ordeal.SEED)
            .filter(fault -> fault.length().toSeconds() < 4);
    try (var ordeal = new Ordeal(rig.admin())) {
      assertThat(ordeal.undergo(rig, faults, 4)).isEmpty();

      assertThat(ordeal.plantALoss(rig))
          .singleElement()
          .asString()
          .contains("Links", "item 0 shows nothing");
    }
  }
}
