package dev.waymark.shard.placement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.testing.Datasets;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.typeahead.text.Prefix;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlacementTest {

  private final Simulation cluster = new Simulation();

  private void start(int nodes) {
    for (int node = 1; node <= nodes; node++) {
      cluster.join("node-" + node, "", 1);
    }
    cluster.settle();
    cluster.copies = 0;
  }

  @Test
  void anIdleClusterSpreadsItsBucketsByCapacity() {
    cluster.join("large", "", 2);
    start(6);

    assertThat(cluster.replicas()).isEqualTo(128);
    assertThat(cluster.bucketsOf("large")).isEqualTo(32);
    assertThat(cluster.bucketsOf("node-1")).isEqualTo(16);
  }

  @Test
  void aNewNodeTakesItsShareAndNothingElseMoves() {
    start(3);
    cluster.join("new", "", 1);
    cluster.settle();

    assertThat(cluster.bucketsOf("new")).isEqualTo(32);
    assertThat(cluster.copies).isEqualTo(32);
  }

  @Test
  void onlyALostNodesBucketsAreCopied() {
    start(5);
    int lost = cluster.bucketsOf("node-2");
    cluster.members.remove("node-2");
    cluster.settle();

    assertThat(cluster.copies).isEqualTo(lost);
    assertThat(cluster.replicas()).isEqualTo(128);
  }

  @Test
  void aNodeThatComesBackResumesFromItsFiles() {
    start(5);
    cluster.drain("node-2");
    cluster.settle();
    Member stopped = cluster.members.remove("node-2");
    cluster.copies = 0;
    cluster.restart(stopped);
    cluster.settle();

    assertThat(cluster.copies).isZero();
    assertThat(cluster.bucketsOf("node-2")).isGreaterThanOrEqualTo(24);
    assertThat(cluster.replicas()).isEqualTo(128);
  }

  @Test
  void aDrainingNodeStaysListedUntilItsSuccessorsHaveCaughtUp() {
    start(3);
    int owned = cluster.bucketsOf("node-1");
    cluster.drain("node-1");
    cluster.place();

    assertThat(cluster.bucketsOf("node-1")).isEqualTo(owned);

    cluster.settle();

    assertThat(cluster.map.node("node-1")).isEmpty();
  }

  @Test
  void theLastOwnersStayListedWhenZooKeeperLosesThem() {
    start(5);
    cluster.members.keySet().retainAll(Set.of("node-1"));
    cluster.place();

    assertThat(IntStream.range(0, Buckets.COUNT))
        .allSatisfy(bucket -> assertThat(cluster.map.ownersOf(bucket)).isNotEmpty());
  }

  @Test
  void aHotBucketGetsMoreReplicasUntilItCools() {
    start(8);
    Arrays.fill(cluster.reads, 100);
    cluster.reads[7] = 10_000;
    cluster.settle();

    assertThat(cluster.map.ownersOf(7)).hasSizeGreaterThanOrEqualTo(5);
    assertThat(cluster.copies).isLessThanOrEqualTo(6);
    assertThat(cluster.loads().getMax()).isLessThan(1.15);

    cluster.reads[7] = 100;
    cluster.settle();

    assertThat(cluster.replicas()).isEqualTo(128);
  }

  @Test
  void mildSkewIsAbsorbedByWeightsAlone() {
    start(5);
    cluster.skew(10_000, 0.8, new Random(1));
    cluster.settle();

    assertThat(cluster.copies).isZero();
    assertThat(cluster.loads().getMax()).isLessThan(1.15);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1000})
  void bucketsThatGrowLargeAreSpreadOut(double readsOfEach) {
    start(8);
    Arrays.fill(cluster.reads, readsOfEach);
    long crowded = cluster.map.node("node-1").orElseThrow().owned();
    Arrays.setAll(cluster.bytes, bucket -> Buckets.contains(crowded, bucket) ? 1e9 : 1e7);
    cluster.settle();

    assertThat(cluster.map.nodes().stream().map(node -> Long.bitCount(node.owned() & crowded)))
        .allMatch(large -> large >= 3 && large <= 5);
  }

  /// Each query is typed letter by letter, as often as it was searched.
  @ParameterizedTest
  @CsvSource({
    "bing-covid-queries/QueriesByCountry_2020-01-01_2020-01-31.tsv.gz, 1, 1, 4",
    "itwiki-pageviews/totals.tsv.gz, 0, 0, 1"
  })
  void underARealQuerySetNoneOfFiveUnequalNodesCarriesAQuarterMoreThanItsShare(
      String file, int headerLines, int queryColumn, int countColumn) throws IOException {
    for (String line : Datasets.lines(file).stream().skip(headerLines).toList()) {
      String[] fields = line.split("\t", -1);
      type(fields[queryColumn], Double.parseDouble(fields[countColumn]));
    }
    double total = Arrays.stream(cluster.reads).sum();
    Arrays.setAll(cluster.reads, bucket -> cluster.reads[bucket] * 100_000 / total);
    for (int capacity : List.of(1, 2, 3, 4, 6)) {
      cluster.join("node-" + capacity, "", capacity);
    }
    cluster.settle();

    IO.println(
        "%s: hottest bucket %.1f%%, %d replicas, busiest node %.3f"
            .formatted(
                file,
                Arrays.stream(cluster.reads).max().orElseThrow() / 1000,
                cluster.replicas(),
                cluster.loads().getMax()));
    assertThat(cluster.loads().getMax()).isLessThanOrEqualTo(1.25);
  }

  private void type(String query, double times) {
    for (int length = 1; length <= query.length(); length++) {
      Prefix prefix = Prefix.of(query.substring(0, length));
      if (!prefix.isTooLong()) {
        long buckets = Buckets.matching(SiteId.DEFAULT, prefix.key());
        for (long rest = buckets; rest != 0; rest &= rest - 1) {
          cluster.reads[Long.numberOfTrailingZeros(rest)] += times / Long.bitCount(buckets);
        }
      }
    }
  }
}
