package dev.waymark.common.cache;

import dev.waymark.common.database.Outages;
import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.threads.Batches;
import dev.waymark.common.threads.Worker;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.springframework.beans.factory.InitializingBean;

/// Looks a key up in this process, then in Redis, then in PostgreSQL, without ever blocking. Misses
/// travel in batches.
///
/// An [Outbox] tells of changes, and sends heartbeats while there are none. As long as they come,
/// every copy is served. When they stop, a copy is checked against PostgreSQL once it is a second
/// old, and served as it is only if PostgreSQL does not answer.
///
/// That a key has no value is never cached. So a new key is found at once by every instance, needs
/// no announcement, and no flood of unknown keys can take the place of real ones.
public final class TieredCache<V> implements InitializingBean, AutoCloseable {
  private static final Duration SHARING_INTERVAL = Duration.ofMillis(100);
  private static final int KEYS_PER_FILL = 500;
  private static final int MAX_UNSHARED = 20_000;
  private static final Duration LOAD_PATIENCE = Duration.ofSeconds(2);
  private static final Duration CHECK_PATIENCE = Duration.ofMillis(500);

  /// For how long after a failed check no caller waits for the next.
  private static final Duration OUTAGE_MEMORY = Duration.ofSeconds(1);

  private final Source<V> source;
  private final LocalTier<V> local;
  private final RedisTier<V> shared;
  private final List<Feed> feeds;
  private final CacheMetrics metrics;
  private final Batches<String, Optional<V>> copies =
      new Batches<>("Redis", LOAD_PATIENCE, this::readRedis);
  private final Batches<String, Optional<V>> loads =
      new Batches<>("PostgreSQL", LOAD_PATIENCE, this::readPostgres);

  /// Keys that were loaded, and whose values Redis has yet to be given. No caller waits for that.
  private final BlockingQueue<String> unshared = new LinkedBlockingQueue<>(MAX_UNSHARED);

  private final Worker sharer = new Worker("cache-sharer", SHARING_INTERVAL, this::share);
  private final AtomicBoolean probing = new AtomicBoolean();
  private volatile long outageUntilNanos = System.nanoTime();

  TieredCache(
      Source<V> source,
      LocalTier<V> local,
      RedisTier<V> shared,
      Kafka kafka,
      MeterRegistry meters) {
    this.source = source;
    this.local = local;
    this.shared = shared;
    feeds = List.of(new Feed(source.name(), kafka, local), new Feed(source.name(), kafka, shared));
    metrics = new CacheMetrics(source.name(), local, meters);
  }

  @Override
  public void afterPropertiesSet() {
    feeds.forEach(Feed::start);
    sharer.start();
  }

  /// Fails with [UnavailableException] if there is no copy and PostgreSQL does not answer.
  public CompletableFuture<Optional<V>> get(String key) {
    LocalTier.Entry<V> entry = local.get(key);
    if (entry != null && local.isFresh(entry)) {
      metrics.local.count(1, 0);
      return CompletableFuture.completedFuture(Optional.of(entry.value()));
    }
    metrics.local.count(0, 1);
    if (entry != null) {
      return check(key, entry.value());
    }
    return copies
        .submit(key)
        .exceptionally(_ -> Optional.empty())
        .thenCompose(copy -> {
          if (copy.isEmpty()) {
            return reload(key);
          }
          return local.isLive() ? CompletableFuture.completedFuture(copy) : check(key, copy.get());
        });
  }

  /// Asks PostgreSQL whatever the copies say, and renews them.
  public CompletableFuture<Optional<V>> reload(String key) {
    return loads.submit(key);
  }

  private CompletableFuture<Optional<V>> check(String key, V copy) {
    if (System.nanoTime() - outageUntilNanos >= 0) {
      return reloadBriefly(key).exceptionally(_ -> unchecked(copy));
    }
    if (probing.compareAndSet(false, true)) {
      var _ = reloadBriefly(key).whenComplete((_, _) -> probing.set(false));
    }
    return CompletableFuture.completedFuture(unchecked(copy));
  }

  private CompletableFuture<Optional<V>> reloadBriefly(String key) {
    return reload(key)
        .orTimeout(CHECK_PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
        .whenComplete((_, failure) ->
            outageUntilNanos = System.nanoTime() + (failure == null ? 0 : OUTAGE_MEMORY.toNanos()));
  }

  private Optional<V> unchecked(V copy) {
    metrics.unchecked.increment();
    return Optional.of(copy);
  }

  private List<Optional<V>> readRedis(List<String> keys) {
    Set<String> distinct = new HashSet<>(keys);
    LocalTier.Mark mark = local.mark();
    Map<String, V> found = shared.read(distinct, mark.position());
    local.keepCopies(mark, found);
    metrics.redis.count(found.size(), distinct.size() - found.size());
    return inOrder(keys, found);
  }

  private List<Optional<V>> readPostgres(List<String> keys) {
    Set<String> distinct = new HashSet<>(keys);
    LocalTier.Mark mark = local.mark();
    Map<String, V> found = Outages.reporting(() -> source.loader().apply(distinct));
    local.keepLoaded(mark, distinct, found);
    if (local.isLive()) {
      found.keySet().forEach(unshared::offer);
    }
    metrics.postgres.count(found.size(), distinct.size() - found.size());
    return inOrder(keys, found);
  }

  private void share() {
    for (var keys = new ArrayList<String>();
        unshared.drainTo(keys, KEYS_PER_FILL) > 0;
        keys.clear()) {
      local.current(keys).ifPresent(current -> shared.fill(current.values(), current.position()));
    }
  }

  private static <V> List<Optional<V>> inOrder(List<String> keys, Map<String, V> found) {
    return keys.stream().map(key -> Optional.ofNullable(found.get(key))).toList();
  }

  @Override
  public void close() {
    sharer.close();
    feeds.parallelStream().forEach(Feed::close);
  }
}
