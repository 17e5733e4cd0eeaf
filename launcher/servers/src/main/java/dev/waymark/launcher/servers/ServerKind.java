package dev.waymark.launcher.servers;

import java.util.List;
import java.util.Locale;

/// The servers that Waymark's services use.
public enum ServerKind {
  POSTGRES("spring.datasource.url"),
  REDIS(
      "spring.data.redis.host",
      "spring.data.redis.url",
      "spring.data.redis.cluster.nodes",
      "spring.data.redis.sentinel.nodes"),
  KAFKA("spring.kafka.bootstrap-servers"),
  ZOOKEEPER("waymark.zookeeper.connect-string");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> addressSettings;

  ServerKind(String... addressSettings) {
    this.addressSettings = List.of(addressSettings);
  }

  /// The name that `waymark status` shows.
  public String partName() {
    return name().toLowerCase(Locale.ROOT);
  }

  /// The settings of which any one says where this server is.
  public List<String> addressSettings() {
    return addressSettings;
  }
}
