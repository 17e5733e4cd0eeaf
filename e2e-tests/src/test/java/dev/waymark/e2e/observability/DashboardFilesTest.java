package dev.waymark.e2e.observability;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Yaml;
import java.awt.Rectangle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/// What Grafana needs of its files, besides the queries.
class DashboardFilesTest {

  private static final Rectangle GRID = new Rectangle(24, Integer.MAX_VALUE);

  @Test
  void dashboardsHaveIdsOfTheirOwnAndLinkToEachOther() throws IOException {
    List<JsonNode> dashboards = Monitoring.dashboards();
    assertThat(dashboards)
        .map(dashboard -> dashboard.required("uid"))
        .hasSize(7)
        .doesNotHaveDuplicates();
    assertThat(dashboards)
        .flatMap(dashboard ->
            List.of(dashboard.at("/tags/0").asString(), dashboard.at("/links/0/tags/0").asString()))
        .containsOnly("waymark");
  }

  @Test
  void everyPanelHasADescriptionAUnitAndTheProvisionedSource() throws IOException {
    JsonNode source =
        Yaml.read(Monitoring.GRAFANA.resolve("datasources.yml")).at("/datasources/0/uid");
    assertThat(Monitoring.dashboards())
        .flatMap(dashboard -> dashboard.findParents("targets"))
        .isNotEmpty()
        .allSatisfy(panel -> {
          assertThat(panel.required("description").asString()).isNotBlank();
          assertThat(panel.requiredAt("/fieldConfig/defaults/unit").asString()).isNotBlank();
          assertThat((Object) panel.requiredAt("/datasource/uid")).isEqualTo(source);
          assertThat(panel.findValuesAsString("refId")).doesNotHaveDuplicates();
        });
  }

  @Test
  void panelsHaveIdsOfTheirOwnAndFitOnTheGridWithoutOverlapping() throws IOException {
    for (JsonNode dashboard : Monitoring.dashboards()) {
      assertThat(dashboard.required("panels").findValues("id")).doesNotHaveDuplicates();
      var taken = new ArrayList<Rectangle>();
      for (JsonNode at : dashboard.findValues("gridPos")) {
        var place =
            new Rectangle(
                at.required("x").asInt(),
                at.required("y").asInt(),
                at.required("w").asInt(),
                at.required("h").asInt());
        assertThat(GRID.contains(place) && taken.stream().noneMatch(place::intersects))
            .as("%s in %s", at, dashboard.required("uid"))
            .isTrue();
        taken.add(place);
      }
    }
  }
}
