package dev.waymark.launcher.servers;

import java.util.Map;

/// Where a server listens, and its password, which is empty if it takes none.
public record Endpoint(ServerKind kind, String host, int port, String password) {
  static final String POSTGRES_USER = "waymark";
  static final String POSTGRES_DATABASE = "postgres";

  /// `host:port`.
  public String address() {
    return host + ":" + port;
  }

  /// The Spring settings with which a service reaches this server.
  public Map<String, String> settings() {
    String addressSetting = kind.addressSettings().getFirst();
    return switch (kind) {
      case POSTGRES ->
          Map.of(
              addressSetting,
              "jdbc:postgresql://%s/%s".formatted(address(), POSTGRES_DATABASE),
              "spring.datasource.username",
              POSTGRES_USER,
              "spring.datasource.password",
              password);
      case REDIS ->
          Map.of(
              addressSetting,
              host,
              "spring.data.redis.port",
              Integer.toString(port),
              "spring.data.redis.password",
              password);
      case KAFKA ->
          password.isEmpty()
              ? Map.of(addressSetting, address())
              : Map.of(
                  addressSetting,
                  address(),
                  "spring.kafka.security.protocol",
                  "SASL_PLAINTEXT",
                  "spring.kafka.properties.sasl.mechanism",
                  "PLAIN",
                  "spring.kafka.properties.sasl.jaas.config",
                  Kafka.login(password) + ";");
      case ZOOKEEPER ->
          password.isEmpty()
              ? Map.of(addressSetting, address())
              : Map.of(addressSetting, address(), "waymark.zookeeper.password", password);
    };
  }

  @Override
  public String toString() {
    return kind.partName() + " at " + address();
  }
}
