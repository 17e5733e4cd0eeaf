package dev.waymark.e2e.typeahead;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedPlatform.class)
class LearningTest {
  @Test
  void aQueryIsSuggestedOnceThreeClientsHaveSearchedIt(Site site) {
    site.search("Harbour  Ferry", "a", "b", "c");

    await()
        .untilAsserted(
            () -> assertThat(site.scores("harb")).containsExactly(Map.entry("harbour ferry", 3.0)));
    assertThat(site.suggest("h")).contains("harbour ferry");
  }
}
