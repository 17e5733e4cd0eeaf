package dev.waymark.e2e.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/// What can be told of the manifests and the Compose file by reading them.
@ParameterizedClass
@ValueSource(strings = {"trial", "production"})
class ManifestsTest {

  private static StrictSchemas schemas;

  private final Overlay overlay;
  private final NetworkPolicies policies;

  ManifestsTest(String name) {
    overlay = Overlay.named(name);
    policies = new NetworkPolicies(overlay);
  }

  @Test
  void everyResourceFitsItsSchemaAndAMisspeltFieldWouldNot() throws IOException {
    schemas = schemas == null ? new StrictSchemas() : schemas;
    for (JsonNode resource :
        Stream.concat(overlay.resources().stream(), overlay.secrets().stream()).toList()) {
      if (schemas.knows(resource)) {
        assertThat(schemas.faultsOf(resource)).as(Overlay.nameOf(resource)).isEmpty();
        JsonNode misspelt = resource.deepCopy();
        misspelt.withObject(resource.has("spec") ? "/spec" : "/metadata").put("replica", 1);
        assertThat(schemas.faultsOf(misspelt)).isNotEmpty();
      } else {
        assertThat(resource.required("kind").asString())
            .as("the kinds whose schemas the data set lacks")
            .isIn("Role", "RoleBinding", "KafkaUser");
      }
    }
  }

  @Test
  void noSecretIsCommittedAndEachThatAPodNeedsIsMade() {
    assertThat(overlay.resources())
        .noneMatch(resource -> resource.required("kind").asString().equals("Secret"));
    assertThat(writtenPods())
        .allSatisfy(pod -> assertThat(overlay.containerOf(pod).environment()).isNotNull());
    assertThat(overlay.services())
        .filteredOn(service -> service.environment().containsKey("WAYMARK_SECURITY_ADMINKEY"))
        .extracting(Container::name)
        .containsExactly("gateway");
  }

  @Test
  void grafanaIsGivenAPasswordInPlaceOfItsDefault() {
    assertThat(overlay.containerOf(pod("grafana")).environment().get("GF_SECURITY_ADMIN_PASSWORD"))
        .hasSize(48);
  }

  @Test
  void everyVariableIsASetting() throws IOException {
    assertThat(overlay.unknownVariables()).isEmpty();
  }

  @Test
  void everyPodMeetsTheRestrictedLevel() {
    assertThat(overlay.all("Namespace").findAny().orElseThrow().at("/metadata/labels").toString())
        .contains("\"pod-security.kubernetes.io/enforce\":\"restricted\"");
    for (Overlay.Pod pod : writtenPods()) {
      JsonNode specification = pod.specification();
      assertThat(specification.at("/securityContext/runAsNonRoot").asBoolean(false))
          .as(pod.name())
          .isTrue();
      assertThat(specification.at("/securityContext/runAsUser").asInt(0))
          .as(pod.name())
          .isPositive();
      assertThat(specification.at("/securityContext/seccompProfile/type").asString(""))
          .as(pod.name())
          .isEqualTo("RuntimeDefault");
      assertThat(specification.toString())
          .as(pod.name())
          .doesNotContainPattern("\"(host(Path|Port|Network|PID|IPC)|privileged|add)\"");
      for (JsonNode container : specification.required("containers")) {
        assertThat(container.at("/securityContext/allowPrivilegeEscalation").asBoolean(true))
            .as(pod.name())
            .isFalse();
        assertThat(container.at("/securityContext/capabilities/drop/0").asString(""))
            .as(pod.name())
            .isEqualTo("ALL");
      }
    }
  }

  @Test
  void everyAddressThatAServiceIsGivenLeadsToAPodThatItMayCall() {
    for (Overlay.Pod from : servicePods()) {
      assertThat(Address.allOf(overlay.containerOf(from)))
          .as(from.name())
          .isNotEmpty()
          .allSatisfy(address -> {
            if (address.isOutside()) {
              assertThat(policies.allowOut(from, NetworkPolicies.PUBLIC_ADDRESS, address.port()))
                  .isTrue();
            } else {
              assertThat(overlay.podsAt(address.host(), address.port()))
                  .isNotEmpty()
                  .allMatch(to -> policies.allow(from, to, address.port()));
            }
          });
    }
  }

  @Test
  void prometheusMayScrapeEveryServiceAndGrafanaMayAskIt() {
    assertThat(servicePods())
        .allMatch(service -> policies.allow(pod("prometheus-0"), service, 8081));
    assertThat(policies.allow(pod("grafana"), pod("prometheus-0"), 9090)).isTrue();
  }

  @Test
  void whatIsNotNeededIsRefused() {
    assertThat(policies.allow(pod("gateway"), pod("postgres"), 5432)).isFalse();
    assertThat(policies.allow(pod("gateway"), pod("account-service"), 8081)).isFalse();
    assertThat(policies.allow(pod("web-search-crawl"), pod("shortener-create"), 8080)).isFalse();
    assertThat(policies.allow(pod("web-search-crawl"), pod("prometheus-0"), 9090)).isFalse();
    assertThat(policies.allow(pod("account-service"), pod("kafka"), 9092)).isFalse();
  }

  @Test
  void onlyTheCrawlerReachesTheWebAndOnlyItsPublicPart() {
    assertThat(servicePods())
        .filteredOn(pod -> policies.allowOut(pod, NetworkPolicies.PUBLIC_ADDRESS, 80))
        .containsExactly(pod("web-search-crawl"));
    assertThat(policies.allowOut(pod("web-search-crawl"), "10.1.2.3", 80)).isFalse();
  }

  private Overlay.Pod pod(String identity) {
    return overlay.pod(identity).orElseThrow();
  }

  private List<Overlay.Pod> servicePods() {
    return overlay.pods().stream().filter(Overlay.Pod::isService).toList();
  }

  private List<Overlay.Pod> writtenPods() {
    return overlay.pods().stream().filter(pod -> !pod.specification().isMissingNode()).toList();
  }
}
