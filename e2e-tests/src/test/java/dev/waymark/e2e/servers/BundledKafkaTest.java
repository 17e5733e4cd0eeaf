package dev.waymark.e2e.servers;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.e2e.support.KafkaClients;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.errors.SaslAuthenticationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedPlatform.class)
@DisabledIfSystemProperty(
    named = "waymark.test.containers",
    matches = "true",
    disabledReason = "It is about the launcher's own server")
class BundledKafkaTest {
  @Test
  void neitherTheBrokerNorTheControllerTakesAWrongPassword(Platform platform) throws IOException {
    Map<String, Object> broker = KafkaClients.settingsFor(platform);
    broker.compute(
        "sasl.jaas.config",
        (_, login) -> login.toString().replace("password=\"", "password=\"wrong"));
    var server = new Properties();
    server.load(
        Reader.of(
            Files.readString(
                platform
                    .launched()
                    .launcher()
                    .dataFolder()
                    .server("kafka")
                    .resolve("server.properties"))));
    var controller = new HashMap<>(broker);
    controller.remove("bootstrap.servers");
    controller.put(
        "bootstrap.controllers", server.getProperty("controller.quorum.voters").replace("1@", ""));

    for (Map<String, Object> settings : List.of(broker, controller)) {
      try (var admin = Admin.create(settings)) {
        assertThatThrownBy(() -> admin.describeCluster().clusterId().get())
            .hasCauseInstanceOf(SaslAuthenticationException.class);
      }
    }
  }
}
