package dev.waymark.e2e.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import dev.waymark.launcher.harness.Metrics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(SharedPlatform.class)
class ClusterViewTest {

  @Test
  void theEndpointAndTheMetricsShowTheMapTheLoadAndTheLag(Platform platform, Site site) {
    var cluster = new Cluster(platform);
    cluster.awaitSettled(Cluster.LAUNCHED);
    site.importQueries("ferry");
    IntStream.range(0, 200).forEach(_ -> site.scores("fer"));

    Cluster.patiently()
        .untilAsserted(() -> {
          JsonNode view = cluster.view();
          assertThat(view.required("nodes").findValues("readsPerSecond"))
              .hasSize(2)
              .allMatch(load -> load.asDouble() > 0);
          assertThat(view.findValues("lagRecords")).hasSize(128).allMatch(lag -> lag.asLong() == 0);
          assertThat(view.findValues("lagSeconds")).allMatch(lag -> lag.asDouble() < 10);
          assertThat(metric(platform, "waymark_shard_leader")).isEqualTo(1);
          assertThat(metric(platform, "waymark_shard_load")).isPositive();
          assertThat(metric(platform, "waymark_shard_replica_share")).isCloseTo(64, within(0.01));
          assertThat(metric(platform, "waymark_shard_replica_lag_seconds")).isPositive();
        });
  }

  @Test
  void theCommandPrintsNodesReplicasOrJson(Platform platform) throws Exception {
    new Cluster(platform).awaitSettled(Cluster.LAUNCHED);

    assertThat(run(platform, "cluster"))
        .containsPattern("trie-shard-service-\\d +up, leader +- +1 +64 ")
        .hasLineCount(3);
    assertThat(run(platform, "cluster", "--replicas"))
        .containsPattern("63 +[\\d.]+ +trie-shard-service-2 +up +0\\.\\d\\d ")
        .hasLineCount(129);
    assertThat(JsonMapper.shared().readTree(run(platform, "cluster", "--json")).required("buckets"))
        .hasSize(64);
  }

  private static String run(Platform platform, String... arguments) throws Exception {
    return platform.launched().launcher().run(arguments).output();
  }

  private static double metric(Platform platform, String name) {
    return Cluster.LAUNCHED.stream()
        .mapToDouble(node -> Metrics.sum(platform.launched().part(node).managementUrl(), name))
        .sum();
  }
}
