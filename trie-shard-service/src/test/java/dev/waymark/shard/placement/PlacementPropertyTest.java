package dev.waymark.shard.placement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.typeahead.text.Buckets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/// Placement's invariants, on seeded random clusters of up to 200 nodes.
class PlacementPropertyTest {

  private static final double READS_PER_NODE = 10_000;

  private final Simulation cluster = new Simulation();
  private int zones;
  private int joined;

  private void start(int nodes, Random random) {
    Arrays.setAll(cluster.bytes, _ -> random.nextDouble(1e8, 5e8));
    cluster.skew(READS_PER_NODE * nodes, 1, random);
    for (int node = 0; node < nodes; node++) {
      join(random);
    }
    cluster.settle();
  }

  private void join(Random random) {
    String zone = zones == 0 ? "" : "zone-" + random.nextInt(zones);
    cluster.join("trie-shard-service-" + joined++, zone, 1 + random.nextInt(4));
  }

  private String anyNode(Random random) {
    return List.copyOf(cluster.members.keySet()).get(random.nextInt(cluster.members.size()));
  }

  static IntStream seeds() {
    return IntStream.range(0, 30);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void whateverHappensBucketsStayServedAndTheMapComesToRest(int seed) {
    var random = new Random(seed * 7919L);
    zones = random.nextInt(4);
    start(3 + random.nextInt(20), random);
    for (int event = 0; event < 8; event++) {
      String node = anyNode(random);
      switch (random.nextInt(cluster.members.size() > 2 ? 4 : 2)) {
        case 0 -> join(random);
        case 1 -> cluster.skew(READS_PER_NODE * joined, random.nextDouble(3), random);
        case 2 -> cluster.drain(node);
        default -> cluster.members.remove(node);
      }
      for (int round = 0; round < 3; round++) {
        cluster.place();
        assertServedByCaughtUpOwners();
        cluster.load(random::nextLong);
      }
      cluster.settle();
      cluster.members.values().removeIf(Member::draining);
      assertSafeAndBalanced();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void twoHundredNodesAreBalancedAndFewReplicasMove(int seed) {
    var random = new Random(seed);
    zones = 3;

    start(200, random);
    assertSafeAndBalanced();
    int mapBytes = JsonMapper.shared().writeValueAsBytes(cluster.map).length;
    IO.println(
        "200 nodes: %d replicas, busiest %.3f, map of %d bytes"
            .formatted(cluster.replicas(), cluster.loads().getMax(), mapBytes));
    assertThat(cluster.replicas()).isLessThan(320);
    assertThat(mapBytes).isLessThan(48_000);

    cluster.copies = 0;
    for (int event = 0; event < 5; event++) {
      cluster.members.remove(anyNode(random));
      cluster.settle();
      assertSafeAndBalanced();
      join(random);
      cluster.settle();
      assertSafeAndBalanced();
    }
    IO.println("5 losses and 5 joins: %d copies".formatted(cluster.copies));
    assertThat(cluster.copies).isLessThan(40);
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 20, 50})
  void aLoadThatSwingsBackAndForthEndsUpMovingNothing(int nodes) {
    var random = new Random(nodes);
    start(nodes, random);
    double[] steady = cluster.reads.clone();
    double[] swung =
        Arrays.stream(steady).map(reads -> reads * random.nextDouble(0.8, 1.2)).toArray();
    for (int swing = 0; swing < 30; swing++) {
      cluster.copies = swing == 20 ? 0 : cluster.copies;
      cluster.reads = swing % 2 == 0 ? swung : steady;
      cluster.settle();
      assertSafeAndBalanced();
    }

    assertThat(cluster.copies).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 20, 200})
  void noiseInTheLoadMovesNothing(int nodes) {
    var random = new Random(nodes);
    start(nodes, random);
    double[] steady = cluster.reads.clone();
    cluster.copies = 0;
    cluster.writes = 0;
    for (int round = 0; round < 10; round++) {
      Arrays.setAll(cluster.reads, bucket -> steady[bucket] * random.nextDouble(0.95, 1.05));
      cluster.settle();
      assertSafeAndBalanced();
    }

    assertThat(cluster.writes).isZero();
    assertThat(cluster.copies).isZero();
  }

  private void assertServedByCaughtUpOwners() {
    for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
      assertThat(cluster.map.ownersOf(bucket)).isNotEmpty();
    }
    for (ShardMap.Node node : cluster.map.nodes()) {
      assertThat(cluster.members).containsKey(node.name());
      assertThat(node.owned() & ~cluster.members.get(node.name()).served()).isZero();
    }
  }

  private void assertSafeAndBalanced() {
    assertThat(cluster.map.nodes())
        .extracting(ShardMap.Node::name)
        .containsExactlyElementsOf(cluster.members.keySet());
    for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
      List<ShardMap.Node> owners = cluster.map.ownersOf(bucket);
      assertThat(owners).hasSizeGreaterThanOrEqualTo(2);
      assertThat(zonesOf(owners)).isGreaterThanOrEqualTo(Math.min(2, zonesOf(cluster.map.nodes())));
    }
    assertThat(cluster.loads().getMax()).isLessThanOrEqualTo(1.25);
    assertThat(cluster.loads().getMin()).isPositive();
  }

  private static long zonesOf(List<ShardMap.Node> nodes) {
    return nodes.stream().map(ShardMap.Node::zone).distinct().count();
  }
}
