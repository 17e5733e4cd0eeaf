package dev.waymark.search.serving;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.requests.Fields;
import dev.waymark.common.web.requests.Page;
import dev.waymark.common.web.requests.Paging;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.content.Urls;
import dev.waymark.search.index.Index;
import dev.waymark.search.ranking.Explanation;
import dev.waymark.search.ranking.Search;
import dev.waymark.search.text.Language;
import dev.waymark.search.versions.Version;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

/// What an editor uses to make searches better.
@RestController
@InRole("search")
class TuningController {
  record Explained(String url, boolean pinned, @JsonUnwrapped Explanation explanation) {}

  private final Searchers searchers;
  private final Pins pins;
  private final Misses misses;

  TuningController(Searchers searchers, Pins pins, Misses misses) {
    this.searchers = searchers;
    this.pins = pins;
    this.misses = misses;
  }

  @GetMapping("/api/v1/search/explain")
  @Requires(Role.EDITOR)
  Explained explain(
      Access access,
      @RequestParam(defaultValue = "") String q,
      @RequestParam @Nullable String url,
      @RequestParam @Nullable String lang) {
    SiteId site = access.site();
    HttpUrl page = Urls.of("url", url);
    Language language = SearchRequest.languageOf(lang);
    return searchers.run(
        site,
        snapshot -> {
          Index index = snapshot.index();
          OptionalInt document = snapshot.documentAt(page);
          if (index == null || document.isEmpty()) {
            throw Problems.refusal(HttpStatus.NOT_FOUND, "No page is indexed under this url");
          }
          boolean pinned =
              snapshot.pinsFor(q).stream().anyMatch(link -> link.url().equals(page.toString()));
          return new Explained(
              page.toString(), pinned, new Search(index, q, language).explain(document.getAsInt()));
        });
  }

  /// The order is by a count that changes, so the cursor is a place in the list.
  @GetMapping("/api/v1/search/misses")
  @Requires(Role.VIEWER)
  Page<Misses.Miss> misses(Access access, Paging paging) {
    SiteId site = access.site();
    return paging
        .fetch(
            (skipped, limit) -> {
              List<Misses.Miss> found = misses.list(site, skipped, limit);
              return IntStream.range(0, found.size())
                  .mapToObj(index -> Map.entry(skipped + index + 1, found.get(index)))
                  .toList();
            },
            Map.Entry::getKey)
        .map(Map.Entry::getValue);
  }

  @PutMapping("/api/v1/pins")
  @Requires(Role.EDITOR)
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void pin(Access access, @RequestBody JsonNode json) {
    var body = new Fields(json);
    SiteId site = Futures.await(access.findSite(body.site())).id();
    pins.put(site, Pin.of(body));
    Version.outwaitSearchers();
  }

  @GetMapping("/api/v1/pins")
  @Requires(Role.VIEWER)
  Page<Pin> pins(Access access, @RequestParam @Nullable String q, Paging paging) {
    SiteId site = access.site();
    return paging
        .fetch((after, limit) -> pins.after(site, q, after, limit), Pins.Row::id)
        .map(Pins.Row::pin);
  }
}
