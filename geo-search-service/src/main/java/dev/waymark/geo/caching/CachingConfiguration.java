package dev.waymark.geo.caching;

import dev.waymark.common.cache.Source;
import dev.waymark.common.cache.TieredCache;
import dev.waymark.common.cache.TieredCaches;
import dev.waymark.common.database.Pool;
import dev.waymark.common.database.Schema;
import dev.waymark.common.places.published.PlaceKeys;
import dev.waymark.geo.search.Cell;
import dev.waymark.geo.search.Ranking;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;

@Configuration(proxyBeanMethods = false)
class CachingConfiguration {
  /// The first wide search of a great city reads some hundred thousand rows.
  private static final Duration PATIENCE = Duration.ofSeconds(12);

  private static final int LISTING_BYTES = 40;
  private static final int IMAGE_BYTES = 100;

  @Bean
  Ranking ranking(RankingSettings settings) {
    return new Ranking(
        settings.distanceWeight(),
        settings.ratingWeight(),
        settings.openWeight(),
        settings.priorRating(),
        settings.priorVotes());
  }

  @Bean
  Schema publishedViews() {
    return pool -> Loader.findViews(JdbcClient.create(pool.direct()));
  }

  @Bean(defaultCandidate = false)
  @ConditionalOnProperty("waymark.database.replica-url")
  Pool replica(Pool primary, Environment settings) {
    return primary.replicaAt(
        settings.getRequiredProperty("waymark.database.replica-url"), Reads.REPLICA_PATIENCE);
  }

  @Bean
  TieredCache<Cached> placeCache(
      TieredCaches caches,
      JdbcClient primary,
      @Qualifier("replica") @Nullable DataSource replica,
      Ranking ranking,
      MeterRegistry meters) {
    var loader = new Loader(new Reads(primary, replica, meters), ranking);
    return caches.of(
        new Source<>(
            PlaceKeys.CACHE,
            loader::load,
            PATIENCE,
            CachedBytes.FORMAT,
            CachedBytes::encode,
            bytes -> CachedBytes.decode(bytes, ranking),
            CachingConfiguration::weigh));
  }

  private static int weigh(Cached entry) {
    return switch (entry) {
      case Cached.Area(Cell cell) -> cell.bytes();
      case Cached.Listing listing ->
          listing.json().length + LISTING_BYTES + IMAGE_BYTES * listing.images().size();
    };
  }
}
