package dev.waymark.common.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.launcher.servers.Endpoint;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;

/// On a real Redis, whose clock is as good as set back once a debt is dated after it.
class SharedDebtsTest {
  @AutoClose private static TestServers servers;

  @AutoClose("destroy")
  private static LettuceConnectionFactory connections;

  @BeforeAll
  static void startRedis(@TempDir Path folder) {
    servers = TestServers.start(folder, ServerKind.REDIS);
    Endpoint redis = servers.get(ServerKind.REDIS).endpoint();
    connections =
        new LettuceConnectionFactory(
            LettuceConnectionFactory.createRedisConfiguration(
                "redis://:%s@%s".formatted(redis.password(), redis.address())));
    connections.start();
  }

  @Test
  void aClockThatIsSetBackNeitherAddsToADebtNorStopsItFromBeingPaidOff() {
    var redis = new ReactiveStringRedisTemplate(connections);
    var stored = redis.<String, String>opsForHash();
    long tomorrow =
        ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now().plus(Duration.ofDays(1)));
    String fiveMinutes = Long.toString(TimeUnit.MINUTES.toMicros(5));
    stored
        .putAll(
            "waymark:rate:client", Map.of("debt", fiveMinutes, "since", Long.toString(tomorrow)))
        .block();
    var meters = new SimpleMeterRegistry();
    var allowance = new Allowance("client", 1.0 / 60, 10, System.nanoTime());

    try (var debts = new SharedDebts(redis, 1, meters, "reports")) {
      debts.afterPropertiesSet();
      assertThat(allowance.take(1, System.nanoTime())).isZero();
      debts.reportIfDue(allowance);
      await().until(() -> meters.counter("reports", "outcome", "shared").count() == 1);
    }

    assertThat(allowance.tokensLeft(System.nanoTime())).isEqualTo(10 - 5 - 1);
    assertThat(Long.valueOf(stored.get("waymark:rate:client", "since").block()))
        .isLessThanOrEqualTo(ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()));
  }
}
