package dev.waymark.typeahead.shards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.typeahead.text.Buckets;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RoutesTest {

  private static final Duration MAX_LAG = Duration.ofSeconds(5);

  private final Map<String, Standing> standings =
      Map.of("a", new Standing(MAX_LAG), "b", new Standing(MAX_LAG), "c", new Standing(MAX_LAG));
  private final ShardMap map = new ShardMap(List.of(node("a", 1), node("b", 3), node("c", 6)));
  private long nowNanos;

  @BeforeEach
  void allAreLevel() {
    report(10, "a", "b", "c");
  }

  @Test
  void replicasGetTheSharesThatTheMapGivesThem() {
    assertThat(percentages()).isEqualTo(Map.of("a", 10L, "b", 30L, "c", 60L));
  }

  @Test
  void aShortPrefixTakesOneCallWhereOneNodeHasAllBuckets() {
    assertThat(routes().plan(Buckets.ALL, Set.of(), 0.2)).isEqualTo(Map.of("b", Buckets.ALL));
  }

  @Test
  void aSuspectIsAskedOnlyWhenNoOtherIsLeft() {
    standings.get("c").suspect();

    assertThat(percentages()).isEqualTo(Map.of("a", 25L, "b", 75L));
    assertThat(routes().canTrustOthers(1, Set.of("a", "b"))).isFalse();
    assertThat(routes().plan(1, Set.of("a", "b"), 0)).containsOnlyKeys("c");
  }

  @Test
  void aReplicaThatHasFallenBehindIsNotAskedEvenAsALastResort() {
    report(20, "a", "b");
    assertThat(percentages()).containsKey("c");

    nowNanos += MAX_LAG.toNanos();
    report(15, "c");
    assertThat(percentages()).containsOnlyKeys("a", "b");
    assertThatThrownBy(() -> routes().plan(1, Set.of("a", "b"), 0))
        .isInstanceOf(UnavailableException.class);

    report(20, "c");
    assertThat(percentages()).containsKey("c");
  }

  @Test
  void replicasThatAllStandStillGoOnAnswering() {
    nowNanos += Duration.ofHours(1).toNanos();

    assertThat(percentages()).containsOnlyKeys("a", "b", "c");
  }

  @Test
  void aRestartedNodeIsNotHeldToWhatItsPredecessorReported() {
    report(20, "a", "b");
    standings.get("c").noteGone();
    nowNanos += MAX_LAG.toNanos();

    assertThat(routes().plan(1, Set.of("a", "b"), 0)).containsOnlyKeys("c");
  }

  @Test
  void anOffsetIsReachedOnceEveryNodeThatCanAnswerHasReachedIt() {
    report(20, "a", "b");
    standings.get("c").suspect();
    assertThat(routes().haveReached(all(20))).isFalse();

    standings.get("c").noteGone();
    assertThat(routes().haveReached(all(20))).isTrue();

    standings.values().forEach(Standing::noteGone);
    assertThat(routes().haveReached(all(20))).isFalse();
  }

  private void report(long position, String... names) {
    for (String name : names) {
      standings.get(name).note(all(position), true, nowNanos);
    }
  }

  private Map<String, Long> percentages() {
    Routes<String> routes = routes();
    return IntStream.range(0, 100)
        .mapToObj(ticket -> routes.plan(1, Set.of(), (ticket + 0.5) / 100))
        .flatMap(plan -> plan.keySet().stream())
        .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
  }

  private Routes<String> routes() {
    Map<URI, String> names =
        map.nodes().stream().collect(Collectors.toMap(ShardMap.Node::url, ShardMap.Node::name));
    return new Routes<>(map, names, standings::get, nowNanos);
  }

  private static long[] all(long position) {
    return LongStream.generate(() -> position).limit(Buckets.COUNT).toArray();
  }

  private static ShardMap.Node node(String name, float weight) {
    return new ShardMap.Node(
        name, URI.create("http://" + name), "", 1, weight, Buckets.ALL, Buckets.ALL);
  }
}
