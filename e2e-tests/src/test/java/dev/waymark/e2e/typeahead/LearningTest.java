package dev.waymark.e2e.typeahead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.MostlyWaits;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedPlatform.class)
@MostlyWaits
class LearningTest {
  @Test
  void aQueryIsSuggestedOnceThreeClientsHaveSearchedIt(Site site) {
    site.search("Harbour  Ferry", "a", "b", "c");

    await().untilAsserted(() -> assertThat(site.suggest("h")).containsExactly("harbour ferry"));
  }

  @Test
  void aSearchThatGivesAFieldTwiceIsRefused(Site site) {
    site.visitor().post(site.at("/api/v1/searches"), "{\"q\":\"ferry\",\"q\":\"bus\"}").expect(400);
  }

  @Test
  void sevenSearchesTieWithAnImportedCountOfSeven(Site site) {
    site.importQueries("ferry a,7", "ferry c,7");
    site.search("ferry b", "1", "2", "3", "4", "5", "6", "7");

    await()
        .untilAsserted(() ->
            assertThat(site.scores("ferry"))
                .containsExactly(
                    entry("ferry a", 7.0), entry("ferry b", 7.0), entry("ferry c", 7.0)));
  }

  @Test
  void whatOneClientSearchesAThousandTimesStaysPrivate(Site site) {
    site.search("private name", Collections.nCopies(1000, "one client").toArray(String[]::new));
    searchLater(site, "private marker");

    assertThat(site.suggest("")).containsExactly("private marker");
    assertThat(site.editor().get(site.at("/api/v1/queries/export")).expect(200).body())
        .contains("private marker")
        .doesNotContain("private name");
  }

  @Test
  void aVisitorCannotPassForSeveralClientsOrCountTwiceInAMinute(Site site) {
    site.importQueries("ferry times,10");
    for (String client : List.of("a", "b", "c", "d")) {
      for (String query : List.of("ferry times", "ferry secrets")) {
        site.visitor()
            .post("/api/v1/searches", Map.of("q", query, "clientId", client, "site", site.name()))
            .expect(202);
      }
    }
    searchLater(site, "ferry marker");

    await()
        .untilAsserted(() ->
            assertThat(site.scores("ferry"))
                .containsExactly(entry("ferry times", 11.0), entry("ferry marker", 3.0)));
  }

  @Test
  void deletingBringsTheEleventhUpAndTheQueryCanQualifyAgainFromZero(Site site) {
    site.importQueries(
        IntStream.rangeClosed(101, 200)
            .mapToObj(count -> "pier " + count + "," + count)
            .toArray(String[]::new));

    site.editor().delete(site.at("/api/v1/queries?q=PIER+200")).expect(204);
    await()
        .untilAsserted(() ->
            assertThat(site.suggest("p")).hasSize(10).startsWith("pier 199").endsWith("pier 190"));

    site.search("pier 200", "a", "b", "c");
    await()
        .untilAsserted(
            () -> assertThat(site.scores("pier 2")).containsExactly(entry("pier 200", 3.0)));
  }

  @Test
  void anOverlongSearchIsAcceptedAndNotCounted(Site site) {
    site.search("x".repeat(51), "a", "b", "c");
    searchLater(site, "x".repeat(50));

    assertThat(site.suggest("")).containsExactly("x".repeat(50));
    assertThat(site.suggest("x".repeat(51))).isEmpty();
  }

  /// Queries that share three characters are counted in order. So once this one shows, earlier
  /// searches for the others have been counted.
  private static void searchLater(Site site, String marker) {
    site.search(marker, "a", "b", "c");
    await().untilAsserted(() -> assertThat(site.suggest(marker)).contains(marker));
  }
}
