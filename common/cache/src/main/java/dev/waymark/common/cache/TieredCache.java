package dev.waymark.common.cache;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.waymark.common.database.Outages;
import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.threads.Batches;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.tracing.Spans;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
  private static final Duration COPY_PATIENCE = Duration.ofSeconds(1);

  private static final Duration CHECK_PATIENCE = Duration.ofMillis(500);

  /// For how long after a failed check no caller waits for the next.
  private static final Duration OUTAGE_MEMORY = Duration.ofSeconds(1);

  private final Source<V> source;
  private final LocalTier<V> local;
  private final RedisTier<V> shared;
  private final List<Feed> feeds;
  private final CacheMetrics metrics;

  /// Every call of a batch gets all that the batch found, and picks its own.
  private final Batches<Collection<String>, Map<String, V>> copies =
      new Batches<>("Redis", COPY_PATIENCE, together(keys -> unlessLocal(keys, this::readRedis)));

  private final Batches<Collection<String>, Map<String, V>> loads;
  private final Batches<Collection<String>, Map<String, V>> reloads;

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
      MeterRegistry meters,
      Spans spans) {
    this.source = source;
    this.local = local;
    this.shared = shared;
    var sharedFeed = new Feed(source.name(), kafka, shared, spans);
    local.onChange(sharedFeed::hurryTo);
    feeds = List.of(new Feed(source.name(), kafka, local, spans), sharedFeed);
    loads =
        new Batches<>(
            "PostgreSQL",
            source.patience(),
            together(keys -> unlessLocal(keys, this::readPostgres)));
    reloads = new Batches<>("PostgreSQL", source.patience(), together(this::readPostgres));
    metrics = new CacheMetrics(source.name(), local, meters);
  }

  @Override
  public void afterPropertiesSet() {
    feeds.forEach(Feed::start);
    sharer.start();
  }

  /// Fails with [UnavailableException] if there is no copy and PostgreSQL does not answer.
  public CompletableFuture<Optional<V>> get(String key) {
    return getAll(List.of(key)).thenApply(TieredCache::only);
  }

  /// The same for several keys: the values in their order, less those that have none.
  public CompletableFuture<List<V>> getAll(List<String> keys) {
    var values = new ArrayList<V>(keys.size());
    boolean live = local.isLive();
    for (String key : keys) {
      LocalTier.Entry<V> entry = local.get(key);
      if (entry == null || !(live || local.isFresh(entry))) {
        return fetch(keys);
      }
      values.add(entry.value());
    }
    metrics.local.count(keys.size(), 0);
    return completedFuture(values);
  }

  /// Asks PostgreSQL whatever the copies say, and renews them.
  public CompletableFuture<Optional<V>> reload(String key) {
    return reloadAll(List.of(key)).thenApply(TieredCache::only);
  }

  public CompletableFuture<List<V>> reloadAll(List<String> keys) {
    return reloads.submit(keys).thenApply(loaded -> inOrder(keys, loaded));
  }

  private CompletableFuture<List<V>> fetch(List<String> keys) {
    var found = new HashMap<String, V>();
    var doubtful = new ArrayList<String>();
    var missing = new ArrayList<String>();
    for (String key : keys) {
      LocalTier.Entry<V> entry = local.get(key);
      if (entry != null) {
        found.put(key, entry.value());
      }
      if (entry == null || !local.isFresh(entry)) {
        (entry == null ? missing : doubtful).add(key);
      }
    }
    metrics.local.count(found.size() - doubtful.size(), missing.size() + doubtful.size());
    CompletableFuture<Map<String, V>> fromRedis =
        missing.isEmpty()
            ? completedFuture(Map.of())
            : copies.submit(missing).exceptionally(_ -> Map.of());
    return fromRedis.thenCompose(copied -> {
      List<String> unknown = missing.stream().filter(key -> !copied.containsKey(key)).toList();
      replace(found, missing, copied);
      if (!local.isLive()) {
        missing.stream().filter(copied::containsKey).forEach(doubtful::add);
      }
      List<String> asked = Stream.concat(unknown.stream(), doubtful.stream()).toList();
      return (unknown.isEmpty() ? check(asked, found) : loads.submit(asked))
          .thenApply(loaded -> {
            var all = new HashMap<>(found);
            replace(all, asked, loaded);
            return inOrder(keys, all);
          });
    });
  }

  /// What PostgreSQL says of the keys, or the copies if it does not answer soon.
  private CompletableFuture<Map<String, V>> check(List<String> keys, Map<String, V> copy) {
    if (keys.isEmpty()) {
      return completedFuture(copy);
    }
    if (System.nanoTime() - outageUntilNanos >= 0) {
      return reloadBriefly(keys).exceptionally(_ -> unchecked(keys, copy));
    }
    if (probing.compareAndSet(false, true)) {
      var _ = reloadBriefly(keys).whenComplete((_, _) -> probing.set(false));
    }
    return completedFuture(unchecked(keys, copy));
  }

  private CompletableFuture<Map<String, V>> reloadBriefly(List<String> keys) {
    return reloads
        .submit(keys)
        .orTimeout(CHECK_PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
        .whenComplete((_, failure) ->
            outageUntilNanos = System.nanoTime() + (failure == null ? 0 : OUTAGE_MEMORY.toNanos()));
  }

  private Map<String, V> unchecked(List<String> keys, Map<String, V> copy) {
    metrics.unchecked.increment(keys.size());
    return copy;
  }

  /// Does not read again what the batch before has brought while these waited.
  private Map<String, V> unlessLocal(Set<String> keys, Function<Set<String>, Map<String, V>> read) {
    var found = new HashMap<String, V>();
    var missing = new HashSet<String>();
    for (String key : keys) {
      LocalTier.Entry<V> entry = local.peek(key);
      if (entry != null && local.isFresh(entry)) {
        found.put(key, entry.value());
      } else {
        missing.add(key);
      }
    }
    if (!missing.isEmpty()) {
      found.putAll(read.apply(missing));
    }
    return found;
  }

  private Map<String, V> readRedis(Set<String> keys) {
    LocalTier.Mark mark = local.mark();
    Map<String, V> found = shared.read(keys, mark.lastChange());
    local.keepCopies(mark, found);
    metrics.redis.count(found.size(), keys.size() - found.size());
    return found;
  }

  private Map<String, V> readPostgres(Set<String> keys) {
    LocalTier.Mark mark = local.mark();
    Map<String, V> found = Outages.reporting(() -> source.loader().apply(keys));
    local.keepLoaded(mark, keys, found);
    if (local.isLive()) {
      for (String key : found.keySet()) {
        if (!unshared.offer(key)) {
          metrics.unshared.increment();
        }
      }
      sharer.wake();
    }
    metrics.postgres.count(found.size(), keys.size() - found.size());
    return found;
  }

  private void share() throws InterruptedException {
    sharer.awaitWake(Duration.ofMinutes(1));
    for (var keys = new ArrayList<String>();
        unshared.drainTo(keys, KEYS_PER_FILL) > 0;
        keys.clear()) {
      local.current(keys).ifPresent(current -> shared.fill(current.values(), current.position()));
    }
  }

  private static <V> Function<List<Collection<String>>, List<Map<String, V>>> together(
      Function<Set<String>, Map<String, V>> read) {
    return calls ->
        Collections.nCopies(
            calls.size(),
            read.apply(calls.stream().flatMap(Collection::stream).collect(Collectors.toSet())));
  }

  private static <V> void replace(Map<String, V> values, List<String> keys, Map<String, V> newer) {
    keys.forEach(key -> values.compute(key, (_, _) -> newer.get(key)));
  }

  private static <V> List<V> inOrder(List<String> keys, Map<String, V> found) {
    return keys.stream().map(found::get).filter(Objects::nonNull).toList();
  }

  private static <V> Optional<V> only(List<V> values) {
    return values.isEmpty() ? Optional.empty() : Optional.of(values.getFirst());
  }

  @Override
  public void close() {
    sharer.close();
    feeds.forEach(Feed::close);
  }
}
