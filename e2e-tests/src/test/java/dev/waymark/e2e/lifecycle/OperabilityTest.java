package dev.waymark.e2e.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.launcher.local.Part;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// What an operator can count on from every service, including any that is added later.
@ExtendWith(SharedPlatform.class)
class OperabilityTest {
  private final Platform platform;

  OperabilityTest(Platform platform) {
    this.platform = platform;
  }

  @ParameterizedTest
  @ValueSource(strings = {"liveness", "readiness"})
  void everyServicePassesItsProbe(String probe) {
    assertThat(services())
        .allSatisfy(service -> {
          Answer answer = management(service).get("/actuator/health/" + probe).expect(200);
          assertThat(answer.json().path("status").asString()).isEqualTo("UP");
        });
  }

  @Test
  void everyServicePublishesMetricsUnderItsOwnName() {
    assertThat(services())
        .allSatisfy(service ->
            assertThat(management(service).get("/actuator/prometheus").expect(200).body())
                .contains(
                    "jvm_memory_used_bytes{application=\"%s\"".formatted(application(service))));
  }

  @Test
  void everyServiceLogsJsonToItsOwnFile() {
    Path logs = platform.launched().launcher().dataFolder().logs();

    assertThat(services())
        .allSatisfy(service -> {
          List<JsonNode> events =
              Files.readAllLines(logs.resolve(service.name() + ".log")).stream()
                  .map(JsonMapper.shared()::readTree)
                  .toList();
          assertThat(events)
              .isNotEmpty()
              .allSatisfy(event -> {
                assertThat(event.propertyNames()).contains("@timestamp", "log", "message");
                assertThat(event.at("/service/name").asString()).isEqualTo(application(service));
              });
        });
  }

  @Test
  void noServiceShowsItsSettings() {
    assertThat(services())
        .allSatisfy(service -> management(service).get("/actuator/env").expect(404));
  }

  @ParameterizedTest
  @ValueSource(strings = {"/actuator", "/actuator/health", "/actuator/prometheus"})
  void managementEndpointsAreNotReachableThroughTheGateway(String path) {
    platform.admin().get(path).problem(404);
  }

  @Test
  void everyPartListensOnLoopback() {
    assertThat(platform.launched().parts())
        .extracting(Part::address)
        .allMatch(address -> address.startsWith("127.0.0.1:"));
    assertThat(services())
        .extracting(service -> service.managementUrl().getHost())
        .containsOnly("127.0.0.1");
  }

  private List<Part> services() {
    List<Part> services =
        platform.launched().parts().stream().filter(part -> part.managementUrl() != null).toList();
    assertThat(services).isNotEmpty();
    return services;
  }

  private static Client management(Part service) {
    return new Client(service.managementUrl(), Map.of());
  }

  private static String application(Part service) {
    return service.name().replaceFirst("-\\d+$", "");
  }
}
