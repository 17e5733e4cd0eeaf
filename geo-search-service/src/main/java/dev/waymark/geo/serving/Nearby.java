package dev.waymark.geo.serving;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.waymark.common.cache.TieredCache;
import dev.waymark.common.places.published.PlaceKeys;
import dev.waymark.common.web.directory.Site;
import dev.waymark.geo.caching.Cached;
import dev.waymark.geo.search.Matches;
import dev.waymark.geo.search.Query;
import dev.waymark.geo.search.Ranking;
import dev.waymark.geo.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.springframework.stereotype.Component;

/// Searches the cached cells, and then fetches just the businesses on the page.
///
/// The two may be of different ages for a moment. Each has the business's version, so that shows,
/// and then both are read again from PostgreSQL.
@Component
final class Nearby {
  private static final int MAX_RELOADS = 3;

  record Found(Matches.Hit hit, Cached.Listing listing) {}

  record Answer(int total, List<Found> page) {}

  private final TieredCache<Cached> cache;
  private final Ranking ranking;

  Nearby(TieredCache<Cached> cache, Ranking ranking) {
    this.cache = cache;
    this.ranking = ranking;
  }

  CompletableFuture<Answer> search(Site site, Query query) {
    return search(
        site,
        query,
        query.cells().stream().map(cell -> PlaceKeys.ofCell(site.id(), cell)).toList(),
        0);
  }

  private CompletableFuture<Answer> search(
      Site site, Query query, List<String> cells, int reloads) {
    Function<List<String>, CompletableFuture<List<Cached>>> read =
        reloads == 0 ? cache::getAll : cache::reloadAll;
    return read.apply(cells)
        .thenCompose(areas -> {
          Matches matches =
              Search.run(
                  query,
                  areas.stream().map(area -> ((Cached.Area) area).cell()).toList(),
                  ranking,
                  site.timeZone());
          return read.apply(
                  matches.page().stream()
                      .map(hit -> PlaceKeys.ofBusiness(site.id(), hit.id()))
                      .toList())
              .thenCompose(listings -> {
                List<Found> page = pair(matches.page(), listings, reloads == MAX_RELOADS);
                return page.size() == matches.page().size() || reloads == MAX_RELOADS
                    ? completedFuture(new Answer(matches.total(), page))
                    : search(site, query, cells, reloads + 1);
              });
        });
  }

  /// Leaves out the hits whose business is gone, or has changed.
  ///
  /// @param anyVersion for businesses that change faster than they can be read
  private static List<Found> pair(
      List<Matches.Hit> hits, List<Cached> listings, boolean anyVersion) {
    var page = new ArrayList<Found>(hits.size());
    int next = 0;
    for (Matches.Hit hit : hits) {
      if (next < listings.size()
          && listings.get(next) instanceof Cached.Listing listing
          && listing.id() == hit.id()) {
        next++;
        if (anyVersion || listing.version() == hit.version()) {
          page.add(new Found(hit, listing));
        }
      }
    }
    return page;
  }
}
