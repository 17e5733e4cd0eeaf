package dev.waymark.e2e.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Platform;
import java.time.Duration;
import java.util.List;
import org.awaitility.core.ConditionFactory;
import tools.jackson.databind.JsonNode;

/// The shard nodes, as the admin endpoint shows them.
record Cluster(Platform platform) {

  static final List<String> LAUNCHED = List.of("trie-shard-service-1", "trie-shard-service-2");

  static ConditionFactory patiently() {
    return await().atMost(Duration.ofMinutes(1)).pollInterval(Duration.ofMillis(250));
  }

  JsonNode view() {
    return platform.admin().get("/api/v1/cluster").expect(200).json();
  }

  List<String> nodes() {
    return view().required("nodes").findValuesAsString("name");
  }

  String awaitLeader() {
    return patiently().until(this::leaders, leaders -> leaders.size() == 1).getFirst();
  }

  /// Waits until just these nodes are on the map, and every bucket is up on two of them.
  void awaitSettled(List<String> nodes) {
    patiently()
        .untilAsserted(() -> {
          JsonNode view = view();
          assertThat(view.required("nodes").findValuesAsString("name"))
              .containsExactlyInAnyOrderElementsOf(nodes);
          assertThat(view.findValuesAsString("state")).containsOnly("up");
          assertThat(view.required("buckets"))
              .allSatisfy(bucket -> assertThat(bucket.required("replicas")).hasSize(2));
        });
  }

  private List<String> leaders() {
    return view()
        .required("nodes")
        .valueStream()
        .filter(node -> node.required("leader").asBoolean())
        .map(node -> node.required("name").asString())
        .toList();
  }
}
