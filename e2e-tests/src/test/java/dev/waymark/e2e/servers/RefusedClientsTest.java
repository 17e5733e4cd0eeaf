package dev.waymark.e2e.servers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import dev.waymark.launcher.process.Loopback;
import dev.waymark.launcher.process.PrivateFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/// Between them, these two services use all five servers.
@Slow
@StartsPlatforms
class RefusedClientsTest {
  private static final String TYPEAHEAD = "typeahead-service";
  private static final String ANALYTICS = "analytics-query-service";

  private static Path root;
  @AutoClose private static SecuredServers servers;

  @BeforeAll
  static void startServers() throws Exception {
    root = Platform.emptyWorkspace("refused");
    servers = new SecuredServers(root, 1, PrivateFiles.newSecret());
    servers.start();
  }

  @Test
  void aWrongPasswordIsNamedAndNotShown() throws Exception {
    String wrong = PrivateFiles.newSecret();

    assertThat(
            logOfRefused(
                "password",
                servers.environment(wrong, "authority"),
                Map.of(
                    "Waiting for postgres", "password authentication failed",
                    "Waiting for kafka", "invalid credentials",
                    "Waiting for redis", "WRONGPASS",
                    "Waiting for object-store", "Status Code: 403")))
        .doesNotContain(wrong);
  }

  @Test
  void aCertificateOfAnotherAuthorityIsRefused() throws Exception {
    String cause = "PKIX path";

    logOfRefused(
        "authority",
        servers.environment(servers.password(), "stranger"),
        Map.of(
            "Waiting for postgres", cause,
            "Waiting for kafka", cause,
            "Waiting for redis", cause,
            "Waiting for object-store", cause,
            "org.apache.zookeeper", cause));
  }

  @Test
  void aCertificateForAnotherHostIsRefused() throws Exception {
    var byAddress = new HashMap<>(servers.environment());
    byAddress.replaceAll(
        (_, value) -> value.replaceAll("\\w+\\.test(?=:)|^localhost$", Loopback.HOST));
    String cause = "No subject alternative names matching IP address";

    logOfRefused(
        "host",
        byAddress,
        Map.of(
            "Waiting for postgres", "could not be verified",
            "Waiting for kafka", cause,
            "Waiting for redis", cause,
            "Waiting for object-store", cause,
            "org.apache.zookeeper", cause));
  }

  /// Waits until each complaint has a line with its cause.
  private static String logOfRefused(
      String name, Map<String, String> environment, Map<String, String> causes) throws Exception {
    try (var services = new Services(root.resolve(name), List.of(TYPEAHEAD, ANALYTICS))) {
      services.hosts().add(SecuredServers.NAMES);
      services.launch(environment);
      Callable<String> log =
          () -> services.of(TYPEAHEAD).getFirst().log() + services.of(ANALYTICS).getFirst().log();

      await()
          .atMost(Duration.ofSeconds(90))
          .pollInterval(Duration.ofSeconds(1))
          .untilAsserted(() -> {
            List<String> lines = log.call().lines().toList();
            assertThat(causes)
                .allSatisfy((complaint, cause) ->
                    assertThat(
                            lines.stream()
                                .anyMatch(line -> line.contains(complaint) && line.contains(cause)))
                        .as("%s: %s", complaint, cause)
                        .isTrue());
          });
      return log.call();
    }
  }
}
