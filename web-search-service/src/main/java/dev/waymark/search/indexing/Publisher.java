package dev.waymark.search.indexing;

import dev.waymark.common.failure.DamagedFileException;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.repository.Pages;
import dev.waymark.search.versions.IndexRequests;
import dev.waymark.search.versions.Version;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.lucene.index.CorruptIndexException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Brings a site's index up to date, and ends the crawls that have waited for that.
@Component
@InRole("index")
final class Publisher {
  private static final Logger LOG = LoggerFactory.getLogger(Publisher.class);

  /// @param finished the crawls that had fetched everything when the build began
  private record Published(List<Long> running, List<Long> finished, Map<Long, Long> pagesByCrawl) {}

  private final JdbcClient jdbc;
  private final SiteLocks locks;
  private final Seeds seeds;
  private final Housekeeping housekeeping;
  private final Directory directory;
  private final Build.Tools tools;

  Publisher(
      JdbcClient jdbc,
      SiteLocks locks,
      Seeds seeds,
      Housekeeping housekeeping,
      Directory directory,
      Build.Tools tools) {
    this.jdbc = jdbc;
    this.locks = locks;
    this.seeds = seeds;
    this.housekeeping = housekeeping;
    this.directory = directory;
    this.tools = tools;
  }

  /// Returns false if another indexer is at it, or the site has been deleted.
  boolean publish(SiteId site) throws IOException, SQLException {
    if (directory.isDeleted(site)) {
      return false; // A build would hold the lock that its purge needs.
    }
    Optional<Published> published = locks.ifFree(site, frozen -> build(site, frozen));
    if (published.isPresent()) {
      seeds.wake();
      report(published.get());
      housekeeping.dropOldVersions(site);
    }
    return published.isPresent();
  }

  private Published build(SiteId site, JdbcClient frozen) throws IOException {
    IndexRequests.Latest asked = IndexRequests.Latest.of(frozen, site);
    Version last = Version.latest(frozen, site);
    var build = new Build(tools, new Pages(frozen, site));
    Version next;
    Version base = asked.rebuild() > last.request() ? Version.NONE : last;
    try {
      next = build.run(base, last.number() + 1, asked.request());
    } catch (DamagedFileException | CorruptIndexException | NoSuchFileException | EOFException e) {
      if (base.files().isEmpty()) {
        throw e;
      }
      LOG.warn("The index of site {} is damaged, and is built anew", site.value(), e);
      next = build.run(Version.NONE, last.number() + 1, asked.request());
    }
    next.publish(frozen, site);
    seeds.want(site, build.bestTitles(Seeds.MAX_PER_SITE));
    return new Published(
        crawls(
            frozen,
            site,
            "(state = 'running' or state = 'cancelled' and finished_at > now() - interval '1 minute')"),
        crawls(frozen, site, "state = 'running' and not fetching"),
        build.pagesByCrawl());
  }

  private static List<Long> crawls(JdbcClient jdbc, SiteId site, String condition) {
    return jdbc.sql("select id from crawl where site_id = ? and " + condition)
        .param(site.value())
        .query((row, _) -> row.getLong(1))
        .list();
  }

  private void report(Published published) {
    for (long crawl : published.running) {
      jdbc.sql(
              "update crawl set indexed = greatest(indexed * (state <> 'running')::integer, ?) where id = ?")
          .params(published.pagesByCrawl.getOrDefault(crawl, 0L), crawl)
          .update();
    }
    if (!published.finished.isEmpty()) {
      Version.outwaitSearchers();
      jdbc.sql(
              "update crawl set state = case when reason is null then 'done' else 'failed' end, finished_at = now() where id = any(?) and state = 'running'")
          .param(published.finished.toArray(Long[]::new))
          .update();
    }
  }
}
