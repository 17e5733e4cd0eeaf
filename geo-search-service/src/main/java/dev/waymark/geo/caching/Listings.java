package dev.waymark.geo.caching;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.waymark.common.cache.TieredCache;
import dev.waymark.common.database.Outages;
import dev.waymark.common.places.published.PlaceKeys;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Batches;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Finds one business as it is now, so that whoever has just changed it reads their change.
///
/// News of a change takes a moment to reach the cache. So PostgreSQL is asked for the version, in
/// one statement for all the requests that arrive together, and a copy is used only if it has that.
@Component
public final class Listings {
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  private final TieredCache<Cached> cache;
  private final Batches<String, Optional<Integer>> versions;

  Listings(TieredCache<Cached> cache, JdbcClient jdbc) {
    this.cache = cache;
    versions =
        new Batches<>(
            "PostgreSQL", PATIENCE, keys -> Outages.reporting(() -> versionsOf(jdbc, keys)));
  }

  public CompletableFuture<Optional<Cached.Listing>> find(SiteId site, long id) {
    String key = PlaceKeys.ofBusiness(site, id);
    return versions
        .submit(key)
        .thenCompose(version ->
            version.isPresent() ? atVersion(key, version.get()) : completedFuture(Optional.empty()))
        .thenApply(found -> found.map(Cached.Listing.class::cast));
  }

  private CompletableFuture<Optional<Cached>> atVersion(String key, int version) {
    return cache
        .get(key)
        .thenCompose(copy ->
            copy.orElse(null) instanceof Cached.Listing listing && listing.version() == version
                ? completedFuture(copy)
                : cache.reload(key));
  }

  private static List<Optional<Integer>> versionsOf(JdbcClient jdbc, List<String> keys) {
    var found = new HashMap<String, Integer>();
    Loader.readBusinesses(
        jdbc, "id, site_id, version", keys, (key, row) -> found.put(key, row.getInt("version")));
    return keys.stream().map(key -> Optional.ofNullable(found.get(key))).toList();
  }
}
