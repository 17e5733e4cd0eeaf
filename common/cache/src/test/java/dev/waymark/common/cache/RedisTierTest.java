package dev.waymark.common.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.waymark.launcher.servers.Endpoint;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

class RedisTierTest {
  private static final UUID TOPIC = new UUID(1, 1);
  private static final Set<String> BOTH = Set.of("a", "b");

  @AutoClose private static TestServers servers;

  @AutoClose("destroy")
  private static LettuceConnectionFactory connections;

  private final String name = UUID.randomUUID().toString();
  private final RedisTier<String> tier =
      new RedisTier<>(
          connections,
          new Source<>(
              name,
              _ -> Map.of(),
              Duration.ZERO,
              "v1",
              text -> text.getBytes(UTF_8),
              bytes -> UTF_8.decode(bytes).toString(),
              String::length));

  @BeforeAll
  static void startRedis(@TempDir Path folder) {
    servers = TestServers.start(folder, ServerKind.REDIS);
    Endpoint redis = servers.get(ServerKind.REDIS).endpoint();
    var address = new RedisStandaloneConfiguration(redis.host(), redis.port());
    address.setPassword(redis.password());
    connections = new LettuceConnectionFactory(address);
    connections.start();
  }

  @BeforeEach
  void fill() {
    tier.restartAt(at(10));
    tier.fill(Map.of("a", "old", "b", "old"), at(10));
  }

  @Test
  void aChangeDropsItsKeysAndNoOthers() {
    change(10, 11, "a");

    assertThat(tier.read(BOTH, at(11))).containsOnly(entry("b", "old"));
  }

  @Test
  void aSlowLoadCannotBringBackWhatAChangeDropped() {
    change(10, 11, "a");

    tier.fill(Map.of("a", "old"), at(10));

    assertThat(tier.read(BOTH, at(11))).doesNotContainKey("a");
  }

  @Test
  void aChangeThatASecondInstanceAppliesLateDropsNothing() {
    change(10, 11, "a");
    tier.fill(Map.of("a", "new"), at(11));

    change(10, 11, "a");

    assertThat(tier.read(BOTH, at(11))).containsEntry("a", "new");
  }

  @Test
  void aReaderWhoHasHeardMoreTakesNothing() {
    assertThat(tier.read(BOTH, at(10))).hasSize(2);
    assertThat(tier.read(BOTH, at(11))).isEmpty();
    assertThat(tier.read(BOTH, new Position(new UUID(2, 2), 0))).isEmpty();
  }

  @Test
  void aGapInTheChangesDisownsEveryEntry() {
    change(15, 16, "other");

    assertThat(tier.read(BOTH, at(16))).isEmpty();
  }

  @Test
  void soDoesTheEvictionOfItsState() {
    try (var redis = connections.getConnection()) {
      assertThat(redis.keyCommands().del(("waymark:cache:" + name + ":v1").getBytes(UTF_8)))
          .isOne();
    }
    assertThat(tier.read(BOTH, null)).isEmpty();

    change(10, 11, "other");
    tier.fill(Map.of("a", "new"), at(11));

    assertThat(tier.read(BOTH, at(11))).containsOnly(entry("a", "new"));
  }

  @Test
  void andSoDoesADatabaseThatMayHaveBeenRestored() {
    beat(11, "first");
    tier.fill(Map.of("a", "lost"), at(11));
    change(11, 12, "other");
    beat(13, "first");
    assertThat(tier.read(BOTH, at(13))).containsOnly(entry("a", "lost"));

    beat(14, "restored");

    assertThat(tier.read(BOTH, at(14))).isEmpty();
    assertThat(tier.position()).contains(at(14));
  }

  private void beat(long to, String history) {
    tier.apply(
        new Changes(
            to - 1, at(to), Set.of(), Optional.of(new Changes.Heartbeat(Instant.EPOCH, history))));
  }

  private void change(long from, long to, String key) {
    tier.apply(new Changes(from, at(to), Set.of(key), Optional.empty()));
  }

  private static Position at(long offset) {
    return new Position(TOPIC, offset);
  }
}
