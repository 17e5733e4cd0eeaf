package dev.waymark.gateway.forwarding;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.gateway.api.Operation;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/// Keeps answers for a second. Requests that miss at the same time share one call.
@Component
final class EdgeCache {
  private static final int ENTRY_OVERHEAD_BYTES = 256;

  private record Key(String operation, SiteId site, String query) {}

  private final boolean enabled;
  private final AsyncCache<Key, LeanAnswer> answers;

  EdgeCache(ForwardingSettings forwarding, MeterRegistry meters) {
    var settings = forwarding.edgeCache();
    enabled = settings.enabled();
    answers =
        Caffeine.newBuilder()
            .expireAfterWrite(settings.lifetime())
            .maximumWeight(settings.size().toBytes())
            .weigher((Key key, LeanAnswer answer) ->
                ENTRY_OVERHEAD_BYTES + key.query().length() + answer.body().length)
            .executor(Runnable::run)
            .recordStats()
            .buildAsync();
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
    return answers
        .get(key, (_, _) -> call.get())
        .thenApply(answer -> {
          if (answer.status() != HttpStatus.OK.value()) {
            answers.synchronous().invalidate(key);
          }
          return answer;
        });
  }

  void clear() {
    answers.synchronous().invalidateAll();
  }
}
