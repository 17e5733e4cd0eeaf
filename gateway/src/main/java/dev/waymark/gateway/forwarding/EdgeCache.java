package dev.waymark.gateway.forwarding;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.stats.ConcurrentStatsCounter;
import com.github.benmanes.caffeine.cache.stats.StatsCounter;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.gateway.api.Operation;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/// Keeps answers for a second. Requests that miss at the same time share one call.
@Component
final class EdgeCache {
  private static final Duration LIFETIME = Duration.ofSeconds(1);
  private static final int ENTRY_OVERHEAD_BYTES = 256;

  private record Key(String operation, SiteId site, String query) {}

  private final boolean enabled;
  private final StatsCounter stats = new ConcurrentStatsCounter();
  private final Cache<Key, LeanAnswer> answers;

  /// Not in an asynchronous cache, whose upkeep slows down with thousands of calls under way.
  private final Map<Key, CompletableFuture<LeanAnswer>> underWay = new ConcurrentHashMap<>();

  EdgeCache(ForwardingSettings forwarding, MeterRegistry meters) {
    var settings = forwarding.edgeCache();
    enabled = settings.enabled();
    answers =
        Caffeine.newBuilder()
            .expireAfterWrite(LIFETIME)
            .maximumWeight(settings.size().toBytes())
            .weigher((Key key, LeanAnswer answer) ->
                ENTRY_OVERHEAD_BYTES + key.query().length() + answer.body().length)
            .executor(Runnable::run)
            .recordStats(() -> stats)
            .build();
    CaffeineCacheMetrics.monitor(meters, answers, "edge");
  }

  /// @param call never fails, but may answer with a problem, which is not kept
  CompletableFuture<LeanAnswer> answer(
      Operation operation,
      SiteId site,
      String query,
      Supplier<CompletableFuture<LeanAnswer>> call) {
    if (!enabled) {
      return call.get();
    }
    var key = new Key(operation.id(), site, query);
    CompletableFuture<LeanAnswer> begun = underWay.get(key);
    if (begun != null) {
      stats.recordHits(1);
      return begun;
    }
    LeanAnswer known = answers.getIfPresent(key);
    if (known != null) {
      return CompletableFuture.completedFuture(known);
    }
    CompletableFuture<LeanAnswer> shared = underWay.computeIfAbsent(key, _ -> call.get());
    return shared.whenComplete((answer, _) -> settle(key, shared, answer));
  }

  /// An answer is not kept if the cache was cleared while it was on its way.
  @SuppressWarnings({"FutureReturnValueIgnored", "ReferenceEquality"})
  private void settle(Key key, CompletableFuture<LeanAnswer> call, @Nullable LeanAnswer answer) {
    underWay.computeIfPresent(
        key,
        (_, current) -> {
          if (current != call) {
            return current;
          }
          if (answer != null && answer.status() == HttpStatus.OK.value()) {
            answers.put(key, answer);
          }
          return null;
        });
  }

  void clear() {
    underWay.clear();
    answers.invalidateAll();
  }
}
