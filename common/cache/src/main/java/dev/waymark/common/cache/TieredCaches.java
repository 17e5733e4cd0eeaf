package dev.waymark.common.cache;

import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.tracing.Spans;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import org.springframework.data.redis.connection.RedisConnectionFactory;

/// Makes caches on this service's Redis and Kafka. A service declares each as a bean.
public final class TieredCaches {
  private final RedisConnectionFactory redis;
  private final Kafka kafka;
  private final CacheSettings settings;
  private final Clock clock;
  private final MeterRegistry meters;
  private final Spans spans;

  TieredCaches(
      RedisConnectionFactory redis,
      Kafka kafka,
      CacheSettings settings,
      Clock clock,
      MeterRegistry meters,
      Spans spans) {
    this.redis = redis;
    this.kafka = kafka;
    this.settings = settings;
    this.clock = clock;
    this.meters = meters;
    this.spans = spans;
  }

  public <V> TieredCache<V> of(Source<V> source) {
    return new TieredCache<>(
        source,
        new LocalTier<>(settings.localBytes(), source.weigher(), clock, System::nanoTime),
        new RedisTier<>(redis, source),
        kafka,
        meters,
        spans);
  }
}
