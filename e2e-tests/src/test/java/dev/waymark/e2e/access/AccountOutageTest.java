package dev.waymark.e2e.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Outages;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@Outages
class AccountOutageTest {
  @Test
  void readsGoOnWhileAccountServiceIsFrozenEvenThroughRestarts(Platform platform, Site site) {
    site.importQueries("ferry", "ferry spam");
    site.editor().put(site.at("/api/v1/blocklist"), Map.of("terms", List.of("spam"))).expect(204);
    await().untilAsserted(() -> assertThat(site.suggest("f")).containsExactly("ferry"));
    platform.awaitDirectories();
    platform.signal("account-service", "STOP");
    try {
      var mistyped =
          CompletableFuture.supplyAsync(
              () -> platform.visitor().post("/api/v1/searches?site=typo", Map.of("q", "x")));
      // Only account-service could say that these do not exist.
      assertThat(platform.visitor().get("/api/v1/suggest?site=unheard-of").problem(503))
          .contains("account-service");
      platform.visitor().withKey("unheard-of").get("/api/v1/queries").problem(503);

      // Had it waited until the gateway gave up, the searches around it would have failed too.
      assertThat(mistyped.join().problem(503)).contains("account-service");

      assertThat(site.suggest("f")).containsExactly("ferry");
      assertThat(site.scores("f")).containsOnlyKeys("ferry");
      site.search("bus", "a", "b", "c");
      await().untilAsserted(() -> assertThat(site.suggest("b")).containsExactly("bus"));

      platform.killAndAwaitRestart("gateway");
      platform.killAndAwaitRestart("trie-shard-service-1");
      platform.killAndAwaitRestart("trie-shard-service-2");
      assertThat(site.suggest("f")).containsExactly("ferry");
    } finally {
      platform.signal("account-service", "CONT");
    }
    await()
        .ignoreExceptions()
        .untilAsserted(() -> assertThat(site.scores("f")).containsOnlyKeys("ferry"));
  }
}
