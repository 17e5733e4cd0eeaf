package dev.waymark.common.web.directory;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.common.web.calls.BatchRoute;
import dev.waymark.common.web.calls.ServiceCalls;
import dev.waymark.common.web.identity.CallerProofs;
import dev.waymark.common.web.identity.Secrets;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import reactor.core.publisher.Mono;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;
import reactor.netty.resources.LoopResources;
import tools.jackson.databind.json.JsonMapper;

class AccountServiceTest {
  private static final Changes CHANGES =
      new Changes("2", false, List.of(), List.of(), List.of(), List.of(7L));

  private final CallerProofs proofs =
      new CallerProofs(new Secrets(List.of("s".repeat(32)), "k".repeat(32)), Clock.systemUTC());
  private final CompletableFuture<byte[]> latestCursor = new CompletableFuture<>();
  private final AtomicInteger fetchesToIgnore = new AtomicInteger();

  @AutoClose
  private final AnnotationConfigApplicationContext beans = new AnnotationConfigApplicationContext();

  @AutoClose("dispose")
  private final DisposableServer server =
      HttpServer.create()
          .host("127.0.0.1")
          .route(routes ->
              new BatchRoute(
                      Changes.CURSOR_PATH,
                      proofs,
                      polls -> polls.stream().map(_ -> latestCursor).toList())
                  .apply(
                      routes.post(
                          Changes.PATH,
                          (_, response) ->
                              fetchesToIgnore.getAndDecrement() > 0
                                  ? Mono.<Void>never()
                                  : response.sendString(
                                      Mono.just(JsonMapper.shared().writeValueAsString(CHANGES))))))
          .bindNow();

  private AccountService accounts;

  @BeforeEach
  void connect() {
    beans.registerBean(CallerProofs.class, () -> proofs);
    beans.registerBean(LoopResources.class, () -> LoopResources.create("calls"));
    beans.register(ServiceCalls.class);
    beans.refresh();
    accounts =
        new AccountService(
            List.of(URI.create("http://127.0.0.1:" + server.port())),
            beans.getBean(ServiceCalls.class));
  }

  @Test
  void changesAreFetchedOnlyIfTheCursorHasMoved() {
    latestCursor.complete("1".getBytes(UTF_8));

    assertThat(accounts.changesAfter("0")).hasValue(CHANGES);
    await().until(() -> accounts.changesAfter("1").isEmpty());
  }

  /// A poll may begin a second after a key is revoked, which leaves four of the five.
  @Test
  void twoTimeOutsInARowStillBringTheChangesAndLeaveTimeForThem() {
    fetchesToIgnore.set(1);

    assertThat(accounts.changesAfter("1")).hasValue(CHANGES);
    assertThat(fetchesToIgnore).hasValue(-1);
    assertThat(Changes.CURSOR_PATIENCE.plus(AccountService.TIMEOUT))
        .isLessThan(Duration.ofSeconds(3));
  }

  @Test
  void orIfTheCursorIsNotTold() {
    assertThat(accounts.changesAfter("1")).hasValue(CHANGES);
  }
}
