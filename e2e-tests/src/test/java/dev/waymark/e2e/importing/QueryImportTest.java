package dev.waymark.e2e.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedPlatform.class)
class QueryImportTest {
  @Test
  void spellingsOfOneQueryAddUpAndShowAtOnce(Site site) {
    site.importQueries("Impsum Shoes,1", "impsum  shoes,9", "impsum socks");

    assertThat(site.scores("impsum"))
        .containsExactly(Map.entry("impsum shoes", 10.0), Map.entry("impsum socks", 1.0));
  }
}
