package dev.waymark.common.web;

import dev.waymark.common.failure.FailureLog;
import dev.waymark.common.health.ServerCheck;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/// Asks the servers that this service uses whether they are there, and logs why one is not.
@RestController
public final class ServerStates {
  /// Every service answers a `POST` here with [#now].
  public static final String PATH = "/internal/servers";

  private static final System.Logger LOG = System.getLogger(ServerStates.class.getName());
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  private final ObjectProvider<ServerCheck> checks;
  private final Map<String, FailureLog> failures = new ConcurrentHashMap<>();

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

  private Mono<Boolean> answers(ServerCheck check) {
    FailureLog log =
        failures.computeIfAbsent(check.name(), name -> new FailureLog(LOG, "Waiting for " + name));
    Exception silence = new TimeoutException("No answer within " + PATIENCE.toSeconds() + " s");
    return Mono.fromSupplier(() -> failureOf(check))
        .subscribeOn(Schedulers.boundedElastic())
        .timeout(PATIENCE, Mono.just(Optional.of(silence)))
        .doOnNext(failure -> failure.ifPresent(log::reportOutage))
        .map(Optional::isEmpty);
  }

  /// Never throws: Reactor would log an error for each failure that comes after the time-out.
  private static Optional<Exception> failureOf(ServerCheck check) {
    try {
      check.ping().run();
      return Optional.empty();
    } catch (Exception e) {
      return Optional.of(e);
    }
  }
}
