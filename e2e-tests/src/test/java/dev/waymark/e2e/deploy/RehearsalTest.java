package dev.waymark.e2e.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.servers.Processes;
import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Contract;
import dev.waymark.e2e.support.MainJobs;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Each deployment's services, started as its containers would be, against servers started apart.
@Slow
@StartsPlatforms
@EnabledOnOs(value = OS.LINUX, disabledReason = "It reads connections from /proc")
class RehearsalTest {

  @Test
  void composeWorks() throws Exception {
    Path root = Platform.emptyWorkspace("compose");
    rehearse(ComposeFile.in(root), root);
  }

  @ParameterizedTest
  @ValueSource(strings = {"trial", "production"})
  void anOverlayWorksAndItsPoliciesAllowEveryCall(String name) throws Exception {
    Overlay overlay = Overlay.named(name);
    var policies = new NetworkPolicies(overlay);

    Set<Rehearsal.Call> calls = rehearse(overlay, Platform.emptyWorkspace(name));

    assertThat(calls)
        .contains(
            new Rehearsal.Call("gateway", "shortener-redirect"),
            new Rehearsal.Call("account-service", "analytics-build"),
            new Rehearsal.Call("typeahead-service", "trie-shard-service-1"),
            new Rehearsal.Call("web-search-crawl", "object-store"),
            new Rehearsal.Call("count-aggregator-0", "kafka"));
    assertThat(calls).allMatch(policies::allow);
  }

  private static Set<Rehearsal.Call> rehearse(Deployment deployment, Path root) throws Exception {
    var calls = new HashSet<Rehearsal.Call>();
    try (var processes = new Processes(root)) {
      var servers = new StandIns(deployment, root, Network.DIRECT, processes);
      var rehearsal = new Rehearsal(deployment, root, servers, Network.DIRECT, processes);
      Client admin = rehearsal.admin();
      Contract.learn(admin.get("/openapi.json").json());
      calls.addAll(rehearsal.calls());
      for (Runnable job : new MainJobs(admin, rehearsal.visitor()).all()) {
        job.run();
        calls.addAll(rehearsal.calls());
      }

      assertThat(
              admin.patch("/api/v1/sites/default", Map.of("timeZone", "Asia/Tokyo")).problem(409))
          .contains("events");
      await()
          .atMost(Duration.ofMinutes(1))
          .untilAsserted(() ->
              assertThat(admin.get("/api/v1/health").expect(200).json().findValuesAsString("state"))
                  .containsOnly("up"));
      everyOperationReachesAnInstanceThatHasIt(admin);
      calls.addAll(rehearsal.calls());
    }
    return calls;
  }

  private static void everyOperationReachesAnInstanceThatHasIt(Client admin) {
    assertThat(Contract.operations())
        .filteredOn(operation -> operation.description().has("x-service-role"))
        .isNotEmpty()
        .allSatisfy(operation -> {
          Answer answer =
              admin.callBlindly(
                  operation.method(), operation.path().replaceAll("\\{\\w+}", "999999999"));
          assertThat(answer.status()).as(answer.body()).isLessThan(500).isNotEqualTo(405);
          assertThat(answer.body()).doesNotContain("There is nothing at this path");
        });
  }
}
