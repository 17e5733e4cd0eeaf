package dev.waymark.e2e.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/// What the production overlay promises beyond the other.
class ProductionTest {

  private final Overlay overlay = Overlay.named("production");

  @Test
  void everyServiceHasTwoPodsOrMoreAndADisruptionBudget() {
    for (JsonNode workload : overlay.all("Deployment", "StatefulSet").toList()) {
      JsonNode labels = workload.at("/spec/template/metadata/labels");
      if (labels.has("app.kubernetes.io/component")) {
        String name = Overlay.nameOf(workload);
        // A count in the manifest would undo the autoscaler's at every apply.
        Stream<JsonNode> counts =
            Stream.concat(
                workload.at("/spec/replicas").asOptional().stream(),
                overlay
                    .all("HorizontalPodAutoscaler")
                    .filter(autoscaler ->
                        autoscaler.at("/spec/scaleTargetRef/name").asString().equals(name))
                    .map(autoscaler -> autoscaler.at("/spec/minReplicas")));
        assertThat(counts).as(name).singleElement().matches(count -> count.asInt() >= 2);
        assertThat(overlay.all("PodDisruptionBudget").map(budget -> budget.at("/spec/selector")))
            .as(name)
            .containsOnlyOnce(workload.at("/spec/selector"));
      }
    }
  }

  @Test
  void theRouteLeadsToTheGateway() {
    assertThat(
            overlay
                .all("HTTPRoute")
                .flatMap(route -> route.findValues("backendRefs").stream())
                .flatMap(JsonNode::valueStream))
        .singleElement()
        .satisfies(backend ->
            assertThat(
                    overlay.answering(backend.get("name").asString(), backend.get("port").asInt()))
                .containsExactly("gateway"));
  }

  @Test
  void everyImageIsTakenFromTheRegistry() {
    assertThat(overlay.resources())
        .noneMatch(resource -> resource.toString().contains("localhost/waymark"));
  }
}
