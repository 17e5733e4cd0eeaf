package dev.waymark.launcher.up;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.launcher.servers.ServerKind;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverridesTest {
  @Test
  void setWinsOverTheEnvironmentAndTheLauncherInAnySpelling() {
    var overrides =
        new Overrides(
            Map.of("waymark.aggregator.storeMemory", "1GB"),
            Map.of("WAYMARK_AGGREGATOR_STOREMEMORY", "2GB"));

    assertThat(overrides.get("waymark.aggregator.store-memory")).contains("1GB");
    assertThat(overrides.applyTo(Map.of("waymark.aggregator.store-memory", "3GB")))
        .containsExactly(Map.entry("waymark.aggregator.storeMemory", "1GB"));
    assertThat(overrides.withholds("WAYMARK_AGGREGATOR_STOREMEMORY")).isTrue();
    assertThat(overrides.withholds("PATH")).isFalse();
  }

  @Test
  void anAddressToListenOnOpensTheGatewayAlone() {
    var overrides = new Overrides(Map.of("server.address", "0.0.0.0"), Map.of("SERVER_PORT", "80"));

    assertThat(overrides.applyTo(Map.of("server.address", "127.0.0.1")))
        .containsExactly(Map.entry("server.address", "127.0.0.1"));
    assertThat(overrides.withholds("SERVER_PORT")).isTrue();
    assertThat(ServiceInstance.plan(ListenAddress.of("0.0.0.0", 80), overrides))
        .filteredOn(instance ->
            !instance.address().host().isLoopbackAddress()
                || !instance.management().host().isLoopbackAddress())
        .extracting(ServiceInstance::name)
        .containsExactly("gateway");
  }

  @ParameterizedTest
  @CsvSource({
    "SPRING_DATASOURCE_URL, POSTGRES",
    "SPRING_DATA_REDIS_URL, REDIS",
    "SPRING_KAFKA_BOOTSTRAPSERVERS, KAFKA",
    "SPRING_KAFKA_BOOTSTRAP_SERVERS, KAFKA",
    "SPRING_KAFKA_BOOTSTRAPSERVERS_0, KAFKA",
    "WAYMARK_ZOOKEEPER_CONNECT_STRING, ZOOKEEPER"
  })
  void aServersAddressStandsInForThatServerOnly(String variable, ServerKind kind) {
    var overrides = new Overrides(Map.of(), Map.of(variable, "elsewhere"));

    assertThat(ServerKind.values()).filteredOn(overrides::locates).containsExactly(kind);
  }

  @Test
  void oneManagementPortForAllIsRefused() {
    assertThatThrownBy(() -> new Overrides(Map.of("management.server.port", "9000"), Map.of()))
        .hasMessageContaining("management.server.port cannot be given");
  }
}
