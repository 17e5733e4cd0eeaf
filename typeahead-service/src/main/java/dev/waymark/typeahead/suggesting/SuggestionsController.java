package dev.waymark.typeahead.suggesting;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.scoring.Rank;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Prefix;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SuggestionsController {
  record Suggestion(String query) {}

  /// @param prefix `q` as it was sent, so that a search box can tell which keystroke this answers
  record SuggestionList(String prefix, List<Suggestion> suggestions) {}

  record ScoredQuery(String query, double score) {}

  record ScoredQueries(List<ScoredQuery> queries) {}

  private final Suggestions suggestions;
  private final Clock clock;

  SuggestionsController(Suggestions suggestions, Clock clock) {
    this.suggestions = suggestions;
    this.clock = clock;
  }

  @GetMapping("/api/v1/suggest")
  @Requires(Role.ANYONE)
  CompletableFuture<SuggestionList> suggest(
      Access access,
      @RequestParam(defaultValue = "") String q,
      @RequestParam(defaultValue = "10") int limit) {
    if (limit < 1 || limit > Hits.LIMIT) {
      throw new InvalidInputException("limit", "must be from 1 to " + Hits.LIMIT);
    }
    return suggestions
        .best(access.site(), Prefix.of(q), limit)
        .thenApply(best ->
            new SuggestionList(q, best.stream().map(hit -> new Suggestion(hit.query())).toList()));
  }

  @GetMapping("/api/v1/queries")
  @Requires(Role.VIEWER)
  ScoredQueries queries(Access access, @RequestParam(defaultValue = "") String prefix) {
    int today = Score.dayOf(clock.instant());
    return new ScoredQueries(
        Futures.await(suggestions.best(access.site(), Prefix.of(prefix), Hits.LIMIT)).stream()
            .map(hit -> new ScoredQuery(hit.query(), Rank.scoreOn(hit.rank(), today)))
            .toList());
  }
}
