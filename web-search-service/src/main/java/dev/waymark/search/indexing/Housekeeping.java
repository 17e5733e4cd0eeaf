package dev.waymark.search.indexing;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.SitePurger;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.repository.Compaction;
import dev.waymark.search.repository.StoredObjects;
import dev.waymark.search.versions.IndexRequests;
import dev.waymark.search.versions.Version;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Deletes old versions and dead records.
@Component
@InRole("index")
final class Housekeeping implements InitializingBean, AutoCloseable {
  /// A younger WARC file is left alone, since its pages may be about to be entered.
  private static final Duration GRACE = Duration.ofMinutes(10);

  private final JdbcClient jdbc;
  private final SiteLocks locks;
  private final Compaction compaction;
  private final IndexRequests requests;
  private final Build.Tools tools;
  private final SitePurger purger;
  private final Directory directory;

  private final Worker worker;

  /// Every change to a site's pages is followed by an object: its file, or the next version's.
  /// Without one, work falls due only as the objects age.
  private record Stock(SiteId site, long newest, long old, boolean isSettled) {}

  /// By site, what it had when its files were last found to need nothing more.
  private final Map<SiteId, Stock> tidyAt = new HashMap<>();

  Housekeeping(
      JdbcClient jdbc,
      SiteLocks locks,
      Compaction compaction,
      IndexRequests requests,
      Build.Tools tools,
      @Qualifier("storePurger") SitePurger purger,
      Directory directory,
      HousekeepingSettings settings) {
    this.jdbc = jdbc;
    this.locks = locks;
    this.compaction = compaction;
    this.requests = requests;
    this.tools = tools;
    this.purger = purger;
    this.directory = directory;
    worker = new Worker("search-housekeeper", settings.interval(), this::keepHouse);
  }

  @Override
  public void afterPropertiesSet() {
    worker.start();
  }

  private void keepHouse() throws IOException, SQLException {

    List<Stock> stocks =
        jdbc.sql(
                "select site_id, max(id), count(*) filter (where "
                    + StoredObjects.IS_OLD
                    + "), max(created_at) < now() - make_interval(secs => ?) from object group by site_id")
            .param(GRACE.toSeconds())
            .query((row, _) ->
                new Stock(
                    new SiteId(row.getInt(1)), row.getLong(2), row.getLong(3), row.getBoolean(4)))
            .list();
    for (Stock stock : stocks) {
      if (directory.isDeleted(stock.site)) {
        // A turn or a build may have stored something after the usual purge.
        purger.repeat(stock.site);
        tidyAt.remove(stock.site);
      } else if (worker.isOpen() && !stock.equals(tidyAt.get(stock.site))) {
        dropOldVersions(stock.site);
        if (Version.latest(jdbc, stock.site).owesErasure(jdbc)) {
          long _ = requests.add(stock.site, /* rebuild= */ false);
        }
        locks
            .ifFree(stock.site, _ -> compaction.run(stock.site, GRACE))
            .filter(isDone -> isDone)
            .ifPresent(_ -> tidyAt.put(stock.site, stock));
      }
    }
  }

  /// A searcher keeps the files that it has open, and one that was still fetching them goes on to
  /// the new version.
  void dropOldVersions(SiteId site) throws IOException, SQLException {
    List<Long> unused =
        locks
            .ifFree(
                site,
                frozen ->
                    frozen
                        .sql(
                            "select id from object where site_id = ? and kind = 'INDEX' and id <> all(?)")
                        .params(
                            site.value(),
                            // The snapshot may be from just before the lock's last holder
                            // published.
                            Version.latest(jdbc, site).files().values().toArray(Long[]::new))
                        .query((row, _) -> row.getLong(1))
                        .list())
            .orElse(List.of());
    unused.forEach(object -> tools.objects().delete(site, StoredObjects.Kind.INDEX, object));
  }

  @Override
  public void close() {
    worker.close();
  }
}
