package dev.waymark.e2e.typeahead;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedPlatform.class)
class DecayTest {
  @Test
  void fourDaysOfCountsGiveTheStatedScores(Site site) {
    LocalDate today = LocalDate.now(ZoneOffset.UTC);
    var rows = new ArrayList<String>();
    for (int days = 1; days <= 4; days++) {
      for (int day = 0; day < days; day++) {
        rows.add(
            "after %d,%.0f,%s"
                .formatted(days, Math.pow(10, 4 - day), today.minusDays(days - 1 - day)));
      }
    }
    site.importQueries(rows.toArray(String[]::new));

    assertThat(site.scores("after").values().stream().map(score -> Math.round(score * 10) / 10.0))
        .containsExactly(10000.0, 9333.3, 7877.8, 6574.8);
  }
}
