package dev.waymark.typeahead.trending;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.records.Trend;
import dev.waymark.common.typeahead.text.Blocklist;
import dev.waymark.common.typeahead.text.Query;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrendBoardTest {
  private static final SiteId SITE = SiteId.DEFAULT;
  private static final Instant NOW = Instant.parse("2027-01-05T12:00:00Z");

  @Test
  void entriesEndOnTimeThoughNothingIsPublished() {
    var board = new TrendBoard();
    board.apply(
        SITE, List.of(change("tram", 6, 90), change("ferry", 9, 30), change("bus", 6, 90)), NOW);

    assertThat(board.top(SITE, Blocklist.EMPTY, NOW, 10))
        .map(Query::text)
        .containsExactly("ferry", "bus", "tram");
    assertThat(board.top(SITE, Blocklist.EMPTY, NOW.plusSeconds(30), 10))
        .map(Query::text)
        .containsExactly("bus", "tram");
  }

  private static TrendBoard.Change change(String query, double strength, int seconds) {
    return new TrendBoard.Change(
        new SiteQuery(SITE, Query.of(query)), new Trend(strength, NOW.plusSeconds(seconds)));
  }
}
