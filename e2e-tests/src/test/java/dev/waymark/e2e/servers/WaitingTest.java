package dev.waymark.e2e.servers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Slow;
import dev.waymark.e2e.support.StartsPlatforms;
import dev.waymark.launcher.process.PrivateFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@Slow
@StartsPlatforms
class WaitingTest {
  private static final int STOPPED_BY_SIGTERM = 143;

  @Test
  void withNoServersEveryServiceIsLiveButUnreadySaysWhyAndCanBeStopped() throws Exception {
    Path root = Platform.emptyWorkspace("waiting");
    try (var servers = new SecuredServers(root, 1, PrivateFiles.newSecret());
        var services = new Services(root, Services.ALL)) {
      services.launch(servers.environment());

      await()
          .atMost(Duration.ofMinutes(4))
          .pollInterval(Duration.ofSeconds(1))
          .untilAsserted(() -> {
            assertThat(services.all()).allMatch(Services.Instance::isLive);
            assertWaiting(services, "gateway", "account-service", "redis");
            assertWaiting(services, "account-service", "postgres");
            assertWaiting(services, "typeahead-service", "zookeeper", "kafka", "postgres");
            assertWaiting(services, "trie-shard-service", "zookeeper", "kafka", "account-service");
            assertWaiting(services, "count-aggregator", "kafka");
            assertWaiting(services, "web-search-service", "postgres", "object-store");
            assertWaiting(services, "business-service", "postgres", "object-store", "kafka");
            assertWaiting(services, "geo-search-service", "postgres", "redis", "kafka");
            assertWaiting(services, "shortener-service", "postgres", "redis", "kafka");
            assertWaiting(services, "analytics-query-service", "postgres", "kafka", "redis");
          });

      assertThat(services.all())
          .noneMatch(Services.Instance::isReady)
          .allSatisfy(instance -> assertThat(instance.log()).doesNotContain("stack_trace"))
          .allSatisfy(instance -> assertThat(instance.terminate()).isEqualTo(STOPPED_BY_SIGTERM));
    }
  }

  private static void assertWaiting(Services services, String module, String... awaited)
      throws IOException {
    assertThat(services.of(module).getFirst().log())
        .contains(Stream.of(awaited).map(name -> "Waiting for " + name + ": ").toList());
  }
}
