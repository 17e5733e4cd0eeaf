package dev.waymark.common.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/// The copies in this process.
///
/// A change drops its key, but a load that began before it may still be under way with the old
/// value. So a load takes a [Mark] first, and what it brings is kept only for the keys that have
/// not changed since. The latest rounds of changes are remembered for that; a load that outlasts
/// them all is not kept.
final class LocalTier<V> implements Feed.Tier {
  /// How long a heartbeat vouches for all entries. It bounds how late a change can show.
  static final Duration HEARTBEAT_LIFETIME = Duration.ofMillis(1750);

  /// How long an entry stands by itself after PostgreSQL gave it.
  static final Duration ENTRY_LIFETIME = Duration.ofSeconds(1);

  static final int REMEMBERED_ROUNDS = 64;
  private static final int ENTRY_OVERHEAD_BYTES = 160;

  record Entry<V>(V value, long freshUntilNanos) {}

  /// @param lastChange just past the latest round; null until the feed has been reached
  record Mark(long rounds, @Nullable Position lastChange, long nanos) {}

  /// Values that are current as of a position.
  record Current<V>(Map<String, V> values, Position position) {}

  private final Cache<String, Entry<V>> entries;
  private final Clock clock;
  private final LongSupplier nanos;
  private final Deque<Set<String>> latestFirst = new ArrayDeque<>();
  private long rounds;
  private @Nullable Position position;
  private @Nullable Position lastChange;
  private Consumer<Position> listener = _ -> {};
  private String history = "";
  private volatile long liveUntilNanos;

  LocalTier(long maxBytes, ToIntFunction<V> weigher, Clock clock, LongSupplier nanos) {
    this.clock = clock;
    this.nanos = nanos;
    liveUntilNanos = nanos.getAsLong();
    entries =
        Caffeine.newBuilder()
            .maximumWeight(maxBytes)
            .weigher((String key, Entry<V> entry) ->
                ENTRY_OVERHEAD_BYTES + key.length() + weigher.applyAsInt(entry.value()))
            .executor(Runnable::run)
            .build();
  }

  /// @param listener is given the position just past each round of changes, and must not block
  synchronized void onChange(Consumer<Position> listener) {
    this.listener = listener;
  }

  @Nullable Entry<V> get(String key) {
    return entries.getIfPresent(key);
  }

  /// The same, but it does not count as a use.
  @Nullable Entry<V> peek(String key) {
    return entries.policy().getIfPresentQuietly(key);
  }

  boolean isFresh(Entry<V> entry) {
    long now = nanos.getAsLong();
    return now - liveUntilNanos < 0 || now - entry.freshUntilNanos() < 0;
  }

  /// Whether a recent heartbeat shows that no change has been missed.
  boolean isLive() {
    return nanos.getAsLong() - liveUntilNanos < 0;
  }

  long size() {
    return entries.estimatedSize();
  }

  synchronized Mark mark() {
    return new Mark(rounds, lastChange, nanos.getAsLong());
  }

  /// Keeps what PostgreSQL said of some keys, and forgets those that it did not find.
  synchronized void keepLoaded(Mark mark, Set<String> asked, Map<String, V> found) {
    asked.stream().filter(key -> !found.containsKey(key)).forEach(entries::invalidate);
    unchangedSince(mark, found)
        .forEach((key, value) ->
            entries.put(key, new Entry<>(value, mark.nanos() + ENTRY_LIFETIME.toNanos())));
  }

  /// Those of the keys that it holds, unless it has not reached the feed.
  synchronized Optional<Current<V>> current(List<String> keys) {
    var values = new HashMap<String, V>();
    for (String key : keys) {
      Entry<V> entry = peek(key);
      if (entry != null) {
        values.put(key, entry.value());
      }
    }
    return position().map(reached -> new Current<>(values, reached));
  }

  /// Keeps copies from Redis. Their age is unknown, so only a heartbeat makes them fresh.
  synchronized void keepCopies(Mark mark, Map<String, V> found) {
    unchangedSince(mark, found)
        .forEach(
            (key, value) -> entries.asMap().putIfAbsent(key, new Entry<>(value, mark.nanos())));
  }

  private Map<String, V> unchangedSince(Mark mark, Map<String, V> values) {
    long missed = rounds - mark.rounds();
    if (missed > latestFirst.size()) {
      return Map.of();
    }
    var unchanged = new HashMap<>(values);
    latestFirst.stream()
        .limit(missed)
        .forEach(changed -> unchanged.keySet().removeIf(changed::contains));
    return unchanged;
  }

  @Override
  public synchronized Optional<Position> position() {
    return Optional.ofNullable(position);
  }

  @Override
  public synchronized void restartAt(Position start) {
    position = start;
    noteRound(start);
    latestFirst.clear();
    entries.invalidateAll();
  }

  @Override
  public synchronized void apply(Changes changes) {
    position = changes.to();
    if (!changes.keys().isEmpty()) {
      noteRound(changes.to());
      latestFirst.addFirst(changes.keys());
      if (latestFirst.size() > REMEMBERED_ROUNDS) {
        latestFirst.removeLast();
      }
      entries.invalidateAll(changes.keys());
    }
    changes
        .heartbeat()
        .ifPresent(heartbeat -> {
          if (!heartbeat.history().equals(history)) {
            history = heartbeat.history();
            restartAt(changes.to());
          }
          trustFrom(heartbeat.time());
        });
  }

  private void noteRound(Position end) {
    rounds++;
    lastChange = end;
    listener.accept(end);
  }

  /// A sender whose clock is ahead gains at most the time that the heartbeat was on its way. One
  /// that is behind only causes more reads.
  private void trustFrom(Instant heartbeat) {
    long ageMillis =
        Math.clamp(clock.millis() - heartbeat.toEpochMilli(), 0, HEARTBEAT_LIFETIME.toMillis());
    long until = nanos.getAsLong() + HEARTBEAT_LIFETIME.minusMillis(ageMillis).toNanos();
    if (until - liveUntilNanos > 0) {
      liveUntilNanos = until;
    }
  }
}
