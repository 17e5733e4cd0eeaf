package dev.waymark.e2e.support;

import java.util.HashMap;
import java.util.Map;

/// A platform's own Kafka, for tests that look behind the API.
public final class KafkaClients {
  private KafkaClients() {}

  /// Its address and login, in a map that may be added to.
  public static Map<String, Object> settingsFor(Platform platform) {
    var settings = new HashMap<String, Object>();
    platform
        .launched()
        .serverSettings()
        .forEach((name, value) -> {
          if (name.startsWith("spring.kafka.")) {
            settings.put(
                name.replaceFirst("spring\\.kafka\\.(properties\\.)?", "").replace('-', '.'),
                value);
          }
        });
    return settings;
  }
}
