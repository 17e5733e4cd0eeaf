package dev.waymark.search.serving;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.waymark.common.hashing.KeyedHash;
import dev.waymark.common.web.access.Access;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.identity.Secrets;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanCall;
import dev.waymark.common.web.lean.LeanRoute;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/// Answers a search, from the cache if this edition of the site has been asked the same before.
@Component
@InRole("search")
final class SearchRoute implements LeanRoute {
  /// For a key, and the cache's own bookkeeping.
  private static final int ENTRY_BYTES = 256;

  /// Above all for the answers of editions that have been replaced.
  private static final Duration UNUSED_LIFETIME = Duration.ofMinutes(5);

  private record Key(Snapshot.Edition edition, SearchRequest request) {}

  private record Kept(LeanAnswer answer, boolean isMiss) {}

  private final Searchers searchers;
  private final Misses misses;
  private final JsonMapper json;
  private final KeyedHash clients;
  private final @Nullable Cache<Key, Kept> cache;

  SearchRoute(
      Searchers searchers,
      Misses misses,
      JsonMapper json,
      Secrets secrets,
      SearchSettings settings,
      MeterRegistry meters) {
    this.searchers = searchers;
    this.misses = misses;
    this.json = json;
    clients = new KeyedHash(secrets.hashKey());
    long bytes = settings.resultCache().toBytes();
    cache =
        bytes == 0
            ? null
            : CaffeineCacheMetrics.monitor(
                meters,
                Caffeine.newBuilder()
                    .maximumWeight(bytes)
                    .expireAfterAccess(UNUSED_LIFETIME)
                    .recordStats()
                    .executor(Runnable::run)
                    .<Key, Kept>weigher((key, kept) ->
                        ENTRY_BYTES + 2 * key.request.text().length() + kept.answer.body().length)
                    .build(),
                "search-results");
  }

  @Override
  public String operationId() {
    return "searchPages";
  }

  @Override
  public CompletableFuture<LeanAnswer> answer(LeanCall call) {
    Access access = call.access();
    return access
        .findSite(null)
        .thenCompose(site -> {
          SearchRequest request = SearchRequest.of(call.parameters());
          return searchers
              .fresh(site.id())
              .thenCompose(searcher -> search(searcher, request))
              .thenCompose(kept ->
                  !kept.isMiss
                      ? CompletableFuture.completedFuture(kept.answer)
                      : access
                          .has(Role.EDITOR, site)
                          .thenApply(trusted -> {
                            String named = trusted ? call.parameters().text("clientId") : null;
                            misses.add(
                                site.id(),
                                request.text(),
                                named == null
                                    ? access.caller().client()
                                    : clients.longOf("client " + named));
                            return kept.answer;
                          }));
        });
  }

  private CompletableFuture<Kept> search(SiteSearcher searcher, SearchRequest request) {
    Kept known =
        cache == null ? null : cache.getIfPresent(new Key(searcher.current().edition(), request));
    if (known != null) {
      return CompletableFuture.completedFuture(known);
    }
    return searchers.run(
        searcher,
        snapshot -> {
          Results results = Results.of(snapshot, request);
          var kept = new Kept(LeanAnswer.ok(json.writeValueAsBytes(results)), results.total() == 0);
          if (cache != null) {
            cache.put(new Key(snapshot.edition(), request), kept);
          }
          return kept;
        });
  }
}
