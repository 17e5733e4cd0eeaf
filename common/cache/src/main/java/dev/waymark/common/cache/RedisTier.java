package dev.waymark.common.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.core.RedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.data.redis.serializer.RedisSerializer;

/// The copies that all instances share.
///
/// Redis may evict any key, a tombstone too, and may miss changes while it is cut off. So entries
/// have no versions of their own. One key holds the tier's state: its [Position], which advances in
/// the same script that deletes the changed keys, the database's history as the last heartbeat
/// named it, and a random *generation*.
///
/// - A reader takes nothing from a tier that has heard of fewer changes than the reader has.
/// - A writer adds nothing to a tier that has heard of more.
/// - An entry counts only if it begins with the current generation. Whenever the state is lost, a
///   change cannot be replayed, or the history is another, a new generation disowns all entries.
///
/// Every instance applies the feed, and whichever is first does the work.
final class RedisTier<V> implements Feed.Tier {
  private static final Logger LOG = LoggerFactory.getLogger(RedisTier.class);
  private static final Duration REST_AFTER_FAILURE = Duration.ofSeconds(3);

  /// Only so that a disowned entry goes from a Redis that is never full.
  private static final Duration ENTRY_LIFETIME = Duration.ofDays(7);

  private static final int GENERATION_BYTES = 16;

  /// Both scripts take the state's key first, and the topic as their first argument.
  private static final String READ_STATE =
      """
      local generation, topic, reached, history = string.match(redis.call('GET', KEYS[1]) or '', '^(%S+) (%S+) (%d+) ?(%S*)$')
      local known = topic == ARGV[1]
      """;

  /// Takes the offsets before and after the changes, a generation in case one is needed, and the
  /// history if they name one.
  private static final RedisScript<Long> APPLY =
      RedisScript.of(
          READ_STATE
              + """
              if known and tonumber(reached) >= tonumber(ARGV[3]) then return 0 end
              if not known or tonumber(reached) < tonumber(ARGV[2]) then generation = ARGV[4] end
              if ARGV[5] ~= '' and ARGV[5] ~= history then generation, history = ARGV[4], ARGV[5] end
              for i = 2, #KEYS do redis.call('DEL', KEYS[i]) end
              redis.call('SET', KEYS[1], generation .. ' ' .. ARGV[1] .. ' ' .. ARGV[3] .. ' ' .. (history or ''))
              return 1
              """,
          Long.class);

  /// Takes the offset as of which the values are current, their lifetime, and the values.
  private static final RedisScript<Long> FILL =
      RedisScript.of(
          READ_STATE
              + """
              if not known or tonumber(reached) > tonumber(ARGV[2]) then return 0 end
              for i = 2, #KEYS do redis.call('SET', KEYS[i], generation .. ARGV[i + 2], 'EX', ARGV[3]) end
              return 1
              """,
          Long.class);

  private final RedisTemplate<String, byte[]> redis = new RedisTemplate<>();
  private final Source<V> source;
  private final String stateKey;
  private volatile long restsUntilNanos = System.nanoTime();

  RedisTier(RedisConnectionFactory connections, Source<V> source) {
    this.source = source;
    stateKey = "waymark:cache:" + source.name() + ":" + source.format();
    redis.setConnectionFactory(connections);
    redis.setKeySerializer(RedisSerializer.string());
    redis.setValueSerializer(RedisSerializer.byteArray());
    redis.afterPropertiesSet();
  }

  /// Finds nothing if Redis is away, or behind.
  ///
  /// @param heard just past the last change that the caller has heard of, if it has reached the
  ///   feed
  Map<String, V> read(Set<String> keys, @Nullable Position heard) {
    var found = new HashMap<String, V>();
    attempt(() -> {
      Iterator<byte[]> stored =
          requireNonNull(redis.opsForValue().multiGet(stateAnd(keys))).iterator();
      byte[] state = stored.next();
      if (state != null && (heard == null || positionIn(state).covers(heard))) {
        for (String key : keys) {
          byte[] entry = stored.next();
          if (entry != null
              && Arrays.equals(entry, 0, GENERATION_BYTES, state, 0, GENERATION_BYTES)) {
            found.put(
                key, source.decoder().apply(ByteBuffer.wrap(entry).position(GENERATION_BYTES)));
          }
        }
      }
    });
    return found;
  }

  /// Does nothing if Redis is away, or has heard of later changes.
  void fill(Map<String, V> values, Position asOf) {
    Object[] arguments =
        Stream.concat(
                words(asOf.topic(), asOf.offset(), ENTRY_LIFETIME.toSeconds()),
                values.values().stream().map(source.encoder()))
            .toArray();
    attempt(() -> redis.execute(FILL, stateAnd(values.keySet()), arguments));
  }

  @Override
  public Optional<Position> position() {
    return Optional.ofNullable(required(() -> redis.opsForValue().get(stateKey)))
        .map(RedisTier::positionIn);
  }

  @Override
  public void restartAt(Position start) {
    byte[] state = (newGeneration() + " " + start.topic() + " " + start.offset()).getBytes(UTF_8);
    required(() -> {
      redis.opsForValue().set(stateKey, state);
      return state;
    });
  }

  @Override
  public void apply(Changes changes) {
    required(() ->
        redis.execute(
            APPLY,
            stateAnd(changes.keys()),
            words(
                    changes.to().topic(),
                    changes.from(),
                    changes.to().offset(),
                    newGeneration(),
                    changes.heartbeat().map(Changes.Heartbeat::history).orElse(""))
                .toArray()));
  }

  private static <T> @Nullable T required(Supplier<@Nullable T> call) {
    try {
      return call.get();
    } catch (DataAccessException e) {
      throw new UnavailableException("Redis is unavailable", e);
    }
  }

  private void attempt(Runnable call) {
    if (System.nanoTime() - restsUntilNanos >= 0) {
      try {
        call.run();
      } catch (DataAccessException e) {
        restsUntilNanos = System.nanoTime() + REST_AFTER_FAILURE.toNanos();
        LOG.debug("Going on without Redis", e);
      }
    }
  }

  private List<String> stateAnd(Set<String> keys) {
    return Stream.concat(Stream.of(stateKey), keys.stream().map(key -> stateKey + ":" + key))
        .toList();
  }

  private static Position positionIn(byte[] state) {
    String[] words = new String(state, UTF_8).split(" ", -1);
    return new Position(UUID.fromString(words[1]), Long.parseLong(words[2]));
  }

  private static String newGeneration() {
    return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
  }

  private static Stream<byte[]> words(Object... values) {
    return Stream.of(values).map(value -> value.toString().getBytes(UTF_8));
  }
}
