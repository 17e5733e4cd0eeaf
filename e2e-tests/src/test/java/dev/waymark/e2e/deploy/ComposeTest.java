package dev.waymark.e2e.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waymark.e2e.support.Yaml;
import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ComposeTest {

  @TempDir static Path folder;
  private static ComposeFile compose;

  @BeforeAll
  static void read() throws IOException, InterruptedException {
    compose = ComposeFile.in(folder);
  }

  @Test
  void itFitsItsSchemaAndAMisspeltFieldWouldNot() {
    assertThat(StrictSchemas.faultsOfCompose(compose.content())).isEmpty();
    JsonNode misspelt = compose.content().deepCopy();
    misspelt.withObject("/services/gateway").put("restrat", "always");
    assertThat(StrictSchemas.faultsOfCompose(misspelt)).isNotEmpty();
  }

  @Test
  void onlyTheGatewayAndGrafanaArePublishedAndOnLoopback() {
    assertThat(
            compose.content().findValues("ports").stream()
                .flatMap(JsonNode::valueStream)
                .map(JsonNode::asString))
        .containsExactly("127.0.0.1:8080:8080", "127.0.0.1:3000:3000");
  }

  @Test
  void grafanaIsGivenAPasswordInPlaceOfItsDefault() {
    assertThat(
            compose
                .content()
                .requiredAt("/services/grafana/environment/GF_SECURITY_ADMIN_PASSWORD")
                .asString())
        .hasSize(48);
  }

  @Test
  void everyVariableIsASetting() throws IOException {
    assertThat(compose.unknownVariables()).isEmpty();
  }

  @Test
  void prometheusScrapesEveryService() throws IOException {
    JsonNode settings =
        Yaml.read(Checkout.root().resolve("deploy/observability/prometheus/compose.yml"));
    assertThat(settings.findValue("targets").valueStream().map(JsonNode::asString))
        .containsExactlyInAnyOrderElementsOf(
            compose.services().stream().map(service -> service.name() + ":8081").toList());
  }

  @Test
  void everyServiceThatRunsHasAnImageToBake() throws IOException {
    assertThat(Files.readString(Checkout.root().resolve("deploy/docker-bake.hcl")))
        .contains(
            compose.services().stream().map(service -> '"' + service.module() + '"').toList());
  }

  @Test
  void theSecretsArePrivateAndAreNeverReplaced() throws IOException {
    Path secrets = folder.resolve(".env");
    String first = Files.readString(secrets);

    assertThatThrownBy(() ->
            Commands.run(List.of(folder.resolve("deploy/make-secrets").toString(), "compose")))
        .hasMessageContaining("is left as it is");

    assertThat(secrets).hasContent(first);
    assertThat(Files.getPosixFilePermissions(secrets))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }
}
