package dev.waymark.common.web;

import dev.waymark.common.health.ServerCheck;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.health.Dependencies;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/// Asks the servers that this service uses whether they are there, and logs why one is not.
@RestController
public final class ServerStates {
  /// Every service answers a `POST` here with [#now].
  public static final String PATH = "/internal/servers";

  private static final Duration PATIENCE = Duration.ofSeconds(2);

  private final ObjectProvider<ServerCheck> checks;
  private final Dependencies dependencies;

  ServerStates(ObjectProvider<ServerCheck> checks, Dependencies dependencies) {
    this.checks = checks;
    this.dependencies = dependencies;
  }

  /// By name, whether each answered in time.
  @PostMapping(PATH)
  @Requires(Role.SERVICE)
  public Mono<Map<String, Boolean>> now() {
    return Flux.fromStream(checks.stream())
        .flatMap(check -> answers(check).map(answers -> Map.entry(check.name(), answers)))
        .collectMap(Map.Entry::getKey, Map.Entry::getValue);
  }

  /// A check that takes too long goes on to its client's own time-out, which knows the cause.
  private Mono<Boolean> answers(ServerCheck check) {
    return Mono.fromFuture(
        CompletableFuture.supplyAsync(() -> passes(check), Thread::startVirtualThread)
            .completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS));
  }

  private boolean passes(ServerCheck check) {
    try {
      check.ping().run();
      return true;
    } catch (Exception e) {
      dependencies.reportAbsent(check.name(), e);
      return false;
    }
  }
}
