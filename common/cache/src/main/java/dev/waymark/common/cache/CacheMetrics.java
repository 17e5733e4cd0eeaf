package dev.waymark.common.cache;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.function.Function;

/// The meters of one [TieredCache].
final class CacheMetrics {
  record Lookups(Counter hits, Counter misses) {
    void count(int found, int missing) {
      if (found > 0) {
        hits.increment(found);
      }
      if (missing > 0) {
        misses.increment(missing);
      }
    }
  }

  final Lookups local;
  final Lookups redis;
  final Lookups postgres;

  /// Copies that were served though neither a heartbeat nor PostgreSQL vouched for them.
  final Counter unchecked;

  /// Loaded values that Redis was not given, because too many were waiting.
  final Counter unshared;

  CacheMetrics(String cache, LocalTier<?> tier, MeterRegistry meters) {
    local = lookups(cache, "local", meters);
    redis = lookups(cache, "redis", meters);
    postgres = lookups(cache, "postgres", meters);
    unchecked = meters.counter("waymark.cache.unchecked", "cache", cache);
    unshared = meters.counter("waymark.cache.unshared", "cache", cache);
    Gauge.builder("waymark.cache.entries", tier::size).tag("cache", cache).register(meters);
    Gauge.builder("waymark.cache.feed.live", () -> tier.isLive() ? 1 : 0)
        .tag("cache", cache)
        .register(meters);
  }

  private static Lookups lookups(String cache, String tier, MeterRegistry meters) {
    Function<String, Counter> counter =
        result ->
            meters.counter("waymark.cache.lookups", "cache", cache, "tier", tier, "result", result);
    return new Lookups(counter.apply("hit"), counter.apply("miss"));
  }
}
