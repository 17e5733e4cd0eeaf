package dev.waymark.typeahead.suggesting;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.threads.Futures;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.scoring.Rank;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Prefix;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.typeahead.shards.Shards;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ScoresController {
  record ScoredQuery(String query, double score) {}

  record ScoredQueries(List<ScoredQuery> queries) {}

  private final Shards shards;
  private final Clock clock;

  ScoresController(Shards shards, Clock clock) {
    this.shards = shards;
    this.clock = clock;
  }

  @GetMapping("/api/v1/queries")
  @Requires(Role.VIEWER)
  ScoredQueries queries(Access access, @RequestParam(defaultValue = "") String prefix) {
    int today = Score.dayOf(clock.instant());
    var queries = new ArrayList<ScoredQuery>();
    Futures.await(shards.top(access.site(), Prefix.of(prefix)))
        .forEach(
            Hits.LIMIT,
            (rank, text, offset, length) ->
                queries.add(
                    new ScoredQuery(
                        new String(text, offset, length, UTF_8), Rank.scoreOn(rank, today))));
    return new ScoredQueries(queries);
  }
}
