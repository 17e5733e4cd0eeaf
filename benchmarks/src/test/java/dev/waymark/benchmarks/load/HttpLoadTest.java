package dev.waymark.benchmarks.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HttpLoadTest {
  private static final Plan BRIEFLY = Plan.flatOut(1, Duration.ofMillis(100));

  @Test
  void eachSpellGoesOnThroughTheListWhereTheLastEnded() throws IOException {
    var bodies = new CopyOnWriteArrayList<String>();
    try (var server =
        FakeServer.start(exchange -> {
          bodies.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
          FakeServer.answer(exchange, 200, "x".repeat(20_000));
        })) {
      var load =
          new HttpLoad(
              server.url(), Stream.of("a", "é", "c").map(body -> Request.json("POST", "/", body)));

      load.apply(BRIEFLY.at(20));
      load.apply(BRIEFLY.at(30));
    }

    assertThat(bodies).containsExactly("a", "é", "c", "a", "é");
  }

  @Test
  void aServerThatFallsBehindIsChargedForTheQueue() throws IOException {
    var served = new AtomicInteger();
    var firstDelay = Duration.ofMillis(300);
    try (var server =
        FakeServer.start(exchange -> {
          if (served.getAndIncrement() == 0) {
            new CompletableFuture<>()
                .completeOnTimeout("", firstDelay.toMillis(), TimeUnit.MILLISECONDS)
                .join();
          }
          FakeServer.answer(exchange, 200, "");
        })) {
      Result result = loadOn(server).apply(BRIEFLY.at(100));

      // Only the first was slow, but all ten were due long before it was answered. These bounds
      // hold however slow the machine is.
      assertThat(served).hasValue(10);
      assertThat(result.p50()).isGreaterThan(firstDelay.minus(BRIEFLY.duration()));
      assertThat(result.rate()).isLessThan(10 / 0.3);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {302, 429, 503})
  void oneAnswerThatIsNotASuccessFailsTheLoad(int status) throws IOException {
    var served = new AtomicInteger();
    try (var server =
        FakeServer.start(exchange ->
            FakeServer.answer(exchange, served.incrementAndGet() == 5 ? status : 200, ""))) {
      assertThatThrownBy(() -> loadOn(server).apply(BRIEFLY.at(50)))
          .hasMessageContaining("answered " + status);
    }
  }

  @Test
  void aClosedConnectionFailsTheLoad() throws IOException {
    try (var server = FakeServer.start(HttpExchange::close)) {
      assertThatThrownBy(() -> loadOn(server).apply(BRIEFLY.at(10)))
          .hasMessageContaining("closed a connection");
    }
  }

  private static HttpLoad loadOn(FakeServer server) {
    return new HttpLoad(server.url(), Stream.of(Request.get("/")));
  }
}
