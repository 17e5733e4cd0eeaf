package dev.waymark.common.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.common.web.RedisOptions;
import dev.waymark.launcher.servers.Endpoint;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServer;
import dev.waymark.launcher.servers.TestServers;
import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.api.StatefulRedisConnection;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RedisOutageTest {

  @Test
  void commandsAreNotSavedUpForAServerThatIsAway(@TempDir Path folder) {
    try (var servers = TestServers.start(folder, ServerKind.REDIS)) {
      TestServer server = servers.get(ServerKind.REDIS);
      Endpoint at = server.endpoint();
      ClientOptions.Builder options = ClientOptions.builder();
      new RedisOptions().customize(options);
      try (var client =
          RedisClient.create(
              RedisURI.Builder.redis(at.host(), at.port())
                  .withPassword(at.password().toCharArray())
                  .build())) {
        client.setOptions(options.build());
        StatefulRedisConnection<String, String> connection = client.connect();
        server.stop();
        await().until(() -> !connection.isOpen());

        CompletableFuture<String> answer =
            connection.async().set("key", "value").toCompletableFuture();

        assertThat(answer).isCompletedExceptionally();
      }
    }
  }
}
