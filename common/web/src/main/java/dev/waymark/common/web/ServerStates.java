package dev.waymark.common.web;

import dev.waymark.common.health.ServerCheck;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import java.time.Duration;
import java.util.Map;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/// Asks the servers that this service uses whether they are there.
@RestController
public final class ServerStates {
  /// Every service answers a `POST` here with [#now].
  public static final String PATH = "/internal/servers";

  private static final Duration PATIENCE = Duration.ofSeconds(2);

  private final ObjectProvider<ServerCheck> checks;

  ServerStates(ObjectProvider<ServerCheck> checks) {
    this.checks = checks;
  }

  /// By name, whether each answered in time.
  @PostMapping(PATH)
  @Requires(Role.SERVICE)
  public Mono<Map<String, Boolean>> now() {
    return Flux.fromStream(checks.stream())
        .flatMap(check -> answers(check).map(answers -> Map.entry(check.name(), answers)))
        .collectMap(Map.Entry::getKey, Map.Entry::getValue);
  }

  private static Mono<Boolean> answers(ServerCheck check) {
    return Mono.fromSupplier(() -> ping(check))
        .subscribeOn(Schedulers.boundedElastic())
        .timeout(PATIENCE, Mono.just(false));
  }

  /// Never throws: Reactor would log an error for each failure that comes after the time-out.
  private static boolean ping(ServerCheck check) {
    try {
      check.ping().run();
      return true;
    } catch (Exception _) {
      return false;
    }
  }
}
