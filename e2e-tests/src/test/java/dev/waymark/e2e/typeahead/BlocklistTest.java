package dev.waymark.e2e.typeahead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Concurrently;
import dev.waymark.e2e.support.MostlyWaits;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(SharedPlatform.class)
@MostlyWaits
class BlocklistTest {
  @Test
  void blockedQueriesGiveWayKeepCountingAndReturn(Site site, Site neighbour) {
    site.importQueries(
        IntStream.rangeClosed(101, 300)
            .mapToObj(count -> "pier " + count + (count > 150 ? " Café," : " cafeteria,") + count)
            .toArray(String[]::new));
    neighbour.importQueries("pier cafe");

    site.editor()
        .put("/api/v1/blocklist", Map.of("site", site.name(), "terms", List.of("CAFE")))
        .expect(204);
    await()
        .untilAsserted(() ->
            assertThat(site.suggest("p"))
                .hasSize(10)
                .startsWith("pier 150 cafeteria")
                .endsWith("pier 141 cafeteria"));
    assertThat(site.suggest("pier 2")).isEmpty();
    assertThat(neighbour.suggest("p")).containsExactly("pier cafe");
    assertThat(site.editor().get(site.at("/api/v1/blocklist")).body())
        .isEqualTo("{\"terms\":[\"CAFE\"]}");
    assertThat(site.editor().get(site.at("/api/v1/queries/export")).body())
        .contains("pier 300 café");
    site.importQueries("pier 300 café,5");

    site.editor().put(site.at("/api/v1/blocklist"), Map.of("terms", List.of())).expect(204);
    await()
        .untilAsserted(() ->
            assertThat(site.scores("p").firstEntry()).isEqualTo(entry("pier 300 café", 305.0)));
  }

  @Test
  void aBadListIsRefusedWithItsCause(Site site) {
    Map.of(
            Map.of(), "terms is required",
            Map.of("terms", "spam"), "terms must be a list",
            Map.of("terms", List.of("spam", "...")), "terms[1] must have a letter",
            Map.of("terms", List.of("x".repeat(51))), "terms[0] must have from 1 to 50",
            Map.of("terms", Collections.nCopies(5001, "x")), "at most 5000",
            Map.of("terms", List.of(), "words", List.of()), "words is not a field")
        .forEach((body, cause) ->
            assertThat(site.editor().put(site.at("/api/v1/blocklist"), body).problem(400))
                .contains(cause));
  }

  @Test
  void anEditorCannotReachAnotherSiteThroughTheBody(Site site, Site other) {
    site.editor()
        .put("/api/v1/blocklist", Map.of("site", other.name(), "terms", List.of("x")))
        .problem(403);
  }

  @Test
  void termsThatAreAddedAtOnceAreAllKept(Site site) {
    String path = site.at("/api/v1/blocklist");
    site.editor().put(path, Map.of("terms", List.of("Old"))).expect(204);

    List<String> added =
        Concurrently.run(
            8,
            number -> {
              site.editor()
                  .patch(path, Map.of("add", List.of("term" + number), "remove", List.of("old")))
                  .expect(200);
              return "term" + number;
            });

    assertThat(
            site.editor().get(path).json().required("terms").valueStream().map(JsonNode::asString))
        .containsExactlyInAnyOrderElementsOf(added);
  }
}
