package dev.waymark.e2e.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.ExtraInstance;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/// A gateway in front of the platform's typeahead-service and a stand-in for a second, faulty one.
@ExtendWith(SharedPlatform.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BalancingTest {
  enum Fault {
    HANGS_UP,
    NEVER_ANSWERS,
    IS_UNAVAILABLE
  }

  private final BlockingQueue<Headers> received = new LinkedBlockingQueue<>();
  private volatile Fault fault;
  private HttpServer faulty;
  @AutoClose private ExtraInstance gateway;
  private Site site;

  @BeforeAll
  void start(Platform platform, Site stored) throws IOException, InterruptedException {
    faulty =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", this::misbehave);
    faulty.start();
    String instances =
        "http://127.0.0.1:"
            + faulty.getAddress().getPort()
            + ",http://"
            + platform.launched().part("typeahead-service").address();
    gateway =
        new ExtraInstance(
                platform,
                "gateway",
                "gateway-balancing",
                Map.of(
                    "waymark.services.typeahead-service",
                    instances,
                    "waymark.gateway.timeout",
                    "2s",
                    "waymark.gateway.lean-timeout",
                    "2s",
                    "waymark.gateway.edge-cache.enabled",
                    "false"))
            .awaitReady();
    stored.importQueries("ferry");
    site =
        new Site(
            stored.name(), new Client(gateway.url(), stored.editor().headers()), gateway.visitor());
  }

  @AfterAll
  void stop() {
    faulty.stop(0);
  }

  @ParameterizedTest
  @EnumSource
  void aReadIsAnsweredByTheOtherInstance(Fault kind) {
    fault = kind;
    untilItMeetsTheFault(() -> assertThat(site.suggest("f")).containsExactly("ferry"));
    untilItMeetsTheFault(() -> assertThat(site.scores("f")).containsOnlyKeys("ferry"));
  }

  @ParameterizedTest
  @EnumSource
  void aWriteIsNeverRepeated(Fault kind) {
    fault = kind;
    for (Supplier<Answer> write :
        List.<Supplier<Answer>>of(
            () -> site.editor().delete(site.at("/api/v1/queries?q=x")),
            () -> site.visitor().post(site.at("/api/v1/searches"), Map.of("q", "x")))) {
      untilItMeetsTheFault(
          () -> assertThat(write.get().status() == 503).isEqualTo(!received.isEmpty()));
      assertThat(received).hasSize(1);
    }
  }

  @Test
  void aServiceGetsAnIdentityAndTheTraceButNotTheKey() {
    fault = Fault.IS_UNAVAILABLE;
    String trace = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01";
    untilItMeetsTheFault(() ->
        site.editor()
            .with("traceparent", trace)
            .with("X-Request-Id", "mine")
            .get(site.at("/api/v1/queries"))
            .expect(200));
    assertThat(received.element())
        .containsKey("Traceparent")
        .containsEntry("X-request-id", List.of("mine"))
        .containsKey("Waymark-caller")
        .doesNotContainKey("Authorization");
    assertThat(received.element().getFirst("traceparent")).startsWith(trace.substring(0, 36));

    untilItMeetsTheFault(() ->
        site.editor().with("traceparent", "nonsense").get(site.at("/api/v1/queries")).expect(200));
    assertThat(received.element().getFirst("traceparent"))
        .matches("00-[0-9a-f]{32}-[0-9a-f]{16}-0[01]");
  }

  /// The faulty instance answers probes, so its turn always comes again.
  private void untilItMeetsTheFault(Runnable request) {
    received.clear();
    await()
        .atMost(Duration.ofSeconds(30))
        .pollInSameThread()
        .until(() -> {
          request.run();
          return !received.isEmpty();
        });
  }

  private void misbehave(HttpExchange exchange) throws IOException {
    exchange.getRequestBody().readAllBytes();
    if (exchange.getRequestURI().getPath().equals("/internal/probe")) {
      exchange.sendResponseHeaders(200, -1);
      return;
    }
    received.add(exchange.getRequestHeaders());
    switch (fault) {
      case HANGS_UP -> exchange.close();
      case IS_UNAVAILABLE -> exchange.sendResponseHeaders(503, -1);
      case NEVER_ANSWERS -> {}
    }
  }
}
