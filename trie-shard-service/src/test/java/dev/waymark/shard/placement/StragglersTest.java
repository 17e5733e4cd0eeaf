package dev.waymark.shard.placement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.sharding.NodeReport;
import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.typeahead.text.Buckets;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StragglersTest {
  private static final double AN_HOUR = 3600;

  private ShardMap map = ShardMap.EMPTY;

  @BeforeEach
  void bothAreListed() {
    place(Map.of("a", report(10, 1), "b", report(10, 1)));
    assertThat(owners()).containsExactly("a", "b");
  }

  @Test
  void aStuckReplicaIsNotListedEvenWhenTheOtherDiesUntilItCatchesUp() {
    place(Map.of("a", report(10, AN_HOUR), "b", report(20, 1)));
    assertThat(owners()).containsExactly("b");

    place(Map.of("a", report(10, AN_HOUR)));
    assertThat(owners()).containsExactly("b");

    place(Map.of("a", report(20, 1)));
    assertThat(owners()).containsExactly("a");
  }

  @Test
  void replicasThatAllStandStillStayListed() {
    place(Map.of("a", report(10, AN_HOUR), "b", report(10, AN_HOUR)));

    assertThat(owners()).containsExactly("a", "b");
  }

  private void place(Map<String, NodeReport> reports) {
    List<Member> members =
        reports.keySet().stream()
            .map(name ->
                new Member(
                    name, URI.create("http://" + name), "", 1, false, Buckets.ALL, Buckets.ALL))
            .toList();
    map = Placement.next(map, Stragglers.leaveOut(members, map, reports), Demand.NONE);
  }

  private List<String> owners() {
    return map.ownersOf(0).stream().map(ShardMap.Node::name).toList();
  }

  private static NodeReport report(long position, double lagSeconds) {
    return new NodeReport(
        false,
        false,
        List.of(),
        List.of(new NodeReport.Replica(0, true, position, 0, lagSeconds, 0)));
  }
}
