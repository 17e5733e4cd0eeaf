package dev.waymark.analytics.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.hashing.StableHash;
import dev.waymark.common.site.SiteId;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/// Something that a client did.
///
/// @param micros since 1970, in UTC
/// @param fields as [Field#read] gives them; none is empty, and the client and the name are there
public record Event(long micros, Map<Field, String> fields) {
  /// Of all fields together. DuckDB works on 2,048 rows at a time, and those must fit in its
  /// memory.
  public static final int MAX_BYTES = 32 * 1024;

  public static final String REFUND = "refund";

  /// The names of the events that bring revenue.
  public static final Set<String> PURCHASES =
      Set.of(
          "purchase",
          "ecommerce_purchase",
          "in_app_purchase",
          "app_store_subscription_convert",
          "app_store_subscription_renew");

  /// Empty if the event has none.
  public String get(Field field) {
    return fields.getOrDefault(field, "");
  }

  /// Whether its fields have more than [#MAX_BYTES].
  public boolean exceedsLimit() {
    int characters = 0;
    for (String text : fields.values()) {
      characters += text.length();
    }
    return 3 * characters > MAX_BYTES
        && fields.values().stream().mapToInt(text -> text.getBytes(UTF_8).length).sum() > MAX_BYTES;
  }

  /// Stands for a client in indexes and sketches. Its values are evenly spread, so all those below
  /// some bound are a sample of clients.
  public static long keyOfClient(SiteId site, String clientId) {
    return hash(site.value(), clientId);
  }

  /// Stands for the session that an event names.
  public static long keyOfSession(long clientKey, String sessionId) {
    return hash(clientKey, sessionId);
  }

  public static long microsOf(Instant time) {
    return TimeUnit.SECONDS.toMicros(time.getEpochSecond())
        + TimeUnit.NANOSECONDS.toMicros(time.getNano());
  }

  public static Instant instantOf(long micros) {
    return Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
  }

  private static long hash(long seed, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return StableHash.of(seed, bytes, bytes.length);
  }
}
