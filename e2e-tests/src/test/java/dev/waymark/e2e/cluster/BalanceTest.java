package dev.waymark.e2e.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.testing.Datasets;
import dev.waymark.e2e.support.ExtraInstance;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import dev.waymark.launcher.harness.Metrics;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/// Five real nodes under the keystrokes of real queries. `PlacementTest` simulates the same in a
/// second, so this runs only on request.
@Slow
@StartsPlatforms
class BalanceTest {

  private static final List<Integer> EXTRA_CAPACITIES = List.of(2, 3, 5);
  private static final int READERS = 8;

  @Test
  void noneOfFiveUnequalNodesCarriesAQuarterMoreThanItsShare() throws Exception {
    List<String[]> rows =
        Datasets.lines("bing-covid-queries/QueriesByCountry_2020-01-01_2020-01-31.tsv.gz").stream()
            .skip(1)
            .map(line -> line.split("\t", -1))
            .toList();
    List<String> searches =
        rows.stream()
            .flatMap(row -> Collections.nCopies(Integer.parseInt(row[4]), row[1]).stream())
            .toList();
    var extras = new ArrayList<ExtraInstance>();
    try (var platform =
        Platform.start("balance", "--set", "waymark.gateway.edge-cache.enabled=false")) {
      Site site = platform.defaultSite();
      site.importQueries(
          rows.stream()
              .map(row -> '"' + row[1].replace("\"", "\"\"") + "\"," + row[4])
              .toArray(String[]::new));
      var nodes = new ArrayList<Node>();
      for (String name : Cluster.LAUNCHED) {
        URI management = platform.launched().part(name).managementUrl();
        nodes.add(new Node(1, () -> Metrics.sum(management, "waymark_shard_reads_total")));
      }
      try {
        for (int capacity : EXTRA_CAPACITIES) {
          var extra =
              new ExtraInstance(
                  platform,
                  Cluster.LAUNCHED.getFirst(),
                  "capacity-" + capacity,
                  Map.of("waymark.shard.capacity", "" + capacity));
          extras.add(extra);
          nodes.add(new Node(capacity, () -> extra.metric("waymark_shard_reads_total")));
          extra.awaitReady();
        }
        double first = busiestUnder(20_000, nodes, site, searches);
        busiestUnder(60_000, nodes, site, searches);
        double settled = busiestUnder(60_000, nodes, site, searches);

        IO.println("Busiest: %.3f at first, %.3f once settled".formatted(first, settled));
        IO.println(platform.launched().launcher().run("cluster").output());
        assertThat(settled).isLessThanOrEqualTo(1.25);
      } finally {
        for (ExtraInstance extra : extras) {
          extra.close();
        }
      }
    }
  }

  private record Node(int capacity, DoubleSupplier reads) {}

  /// Types searches letter by letter, and gives the busiest node's reads as a multiple of its
  /// share.
  private static double busiestUnder(int reads, List<Node> nodes, Site site, List<String> searches)
      throws Exception {
    double[] before = nodes.stream().mapToDouble(node -> node.reads().getAsDouble()).toArray();
    var left = new AtomicInteger(reads);
    var random = new Random(reads);
    Callable<Void> reader =
        () -> {
          while (left.get() > 0) {
            String query = searches.get(random.nextInt(searches.size()));
            for (int length = 1; length <= query.length(); length++) {
              site.suggest(query.substring(0, length));
              left.decrementAndGet();
            }
          }
          return null;
        };
    try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (Future<Void> done : threads.invokeAll(Collections.nCopies(READERS, reader))) {
        done.get();
      }
    }
    var answered = new double[nodes.size()];
    Arrays.setAll(answered, i -> nodes.get(i).reads().getAsDouble() - before[i]);
    double perCapacity =
        Arrays.stream(answered).sum() / nodes.stream().mapToInt(Node::capacity).sum();
    return IntStream.range(0, nodes.size())
        .mapToDouble(i -> answered[i] / (perCapacity * nodes.get(i).capacity()))
        .max()
        .orElseThrow();
  }
}
