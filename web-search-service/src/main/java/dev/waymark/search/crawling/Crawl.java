package dev.waymark.search.crawling;

import dev.waymark.common.site.SiteId;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/// A crawl that is fetching, as it was when its row was locked.
///
/// @param admitted how many URLs its frontier has had
/// @param rechecking whether it has gone on to the known pages that no link led to
record Crawl(long id, SiteId site, CrawlPlan plan, int fetched, long admitted, boolean rechecking) {
  /// Every change to a crawl's frontier is made under this lock. Empty if it no longer fetches.
  static Optional<Crawl> lock(JdbcClient jdbc, long id) {
    return jdbc.sql(
            "select site_id, plan, fetched, admitted, rechecking from crawl where id = ? and fetching for no key update")
        .param(id)
        .query((row, _) ->
            new Crawl(
                id,
                new SiteId(row.getInt(1)),
                CrawlPlan.read(row.getString(2)),
                row.getInt(3),
                row.getLong(4),
                row.getBoolean(5)))
        .optional();
  }
}
