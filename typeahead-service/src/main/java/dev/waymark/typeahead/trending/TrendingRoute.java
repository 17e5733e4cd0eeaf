package dev.waymark.typeahead.trending;

import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Blocklist;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanCall;
import dev.waymark.common.web.lean.LeanRoute;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/// Answers from memory, so it needs neither a shard nor Kafka.
@Component
final class TrendingRoute implements LeanRoute {
  record Suggestion(String query) {}

  record Suggestions(List<Suggestion> suggestions) {}

  private final TrendFollower trends;
  private final Clock clock;
  private final JsonMapper json;

  TrendingRoute(TrendFollower trends, Clock clock, JsonMapper json) {
    this.trends = trends;
    this.clock = clock;
    this.json = json;
  }

  @Override
  public String operationId() {
    return "listTrending";
  }

  @Override
  public CompletableFuture<LeanAnswer> answer(LeanCall call) {
    int limit = call.parameters().wholeNumber("limit", 1, Hits.LIMIT, Hits.LIMIT);
    return call.access()
        .findSite(null)
        .thenCombine(
            trends.board(),
            (site, board) ->
                board.top(site.id(), Blocklist.of(site.blocklist()), clock.instant(), limit))
        .thenApply(queries ->
            new Suggestions(queries.stream().map(query -> new Suggestion(query.text())).toList()))
        .thenApply(suggestions -> LeanAnswer.ok(json.writeValueAsBytes(suggestions)));
  }
}
