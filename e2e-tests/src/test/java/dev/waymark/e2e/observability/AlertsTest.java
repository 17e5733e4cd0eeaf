package dev.waymark.e2e.observability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Yaml;
import dev.waymark.launcher.process.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import tools.jackson.databind.JsonNode;

class AlertsTest {

  @Test
  @EnabledIf(value = Prometheus.IS_INSTALLED, disabledReason = Prometheus.MISSING)
  void theRulesPassTheirTests() throws Exception {
    assertThat(Commands.run(List.of("promtool", "test", "rules", Monitoring.RULE_TESTS.toString())))
        .contains("SUCCESS");
  }

  @Test
  void everyAlertIsShownFiringAndStayingQuiet() throws IOException {
    Map<Boolean, Set<String>> byQuiet =
        Yaml.read(Monitoring.RULE_TESTS).findParents("alertname").stream()
            .collect(
                Collectors.partitioningBy(
                    test -> test.required("exp_alerts").isEmpty(),
                    Collectors.mapping(
                        test -> test.required("alertname").asString(), Collectors.toSet())));
    assertThat(byQuiet.get(false)).as("firing").containsExactlyInAnyOrderElementsOf(names());
    assertThat(byQuiet.get(true)).as("quiet").containsExactlyInAnyOrderElementsOf(names());
  }

  @Test
  void everyAlertPointsToARunbookThatSaysWhatToLookAtAndWhatToDo() throws IOException {
    Map<String, String> sections =
        Stream.of(Files.readString(Monitoring.RUNBOOKS).split("\n## "))
            .filter(section -> section.startsWith("Waymark"))
            .collect(
                Collectors.toMap(
                    section -> section.lines().findFirst().orElseThrow(), section -> section));
    assertThat(sections).containsOnlyKeys(names());
    assertThat(sections.values())
        .allSatisfy(section -> assertThat(section).contains("**Look", "**Do"));
    assertThat(alerts())
        .allSatisfy(alert ->
            assertThat(alert.at("/annotations/runbook").asString())
                .isEqualTo(
                    "docs/runbooks.md#"
                        + alert.required("alert").asString().toLowerCase(Locale.ROOT)));
  }

  private static List<JsonNode> alerts() throws IOException {
    return Yaml.read(Monitoring.RULES).findParents("alert");
  }

  private static List<String> names() throws IOException {
    return alerts().stream().map(alert -> alert.required("alert").asString()).toList();
  }
}
