package dev.waymark.search.crawling;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.roles.InRole;
import java.util.List;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Reads what a site's members see of its crawls.
@Component
@InRole("crawl")
final class CrawlViews {
  private static final String SELECT =
      """
      select *, finished_at + repeat_every as repeats_at,
        case when fetching then
          (select count(*) from frontier where crawl_id = crawl.id and state = 'waiting')
          + (select coalesce(sum(greatest(1, cardinality(urls))), 0) from turn where crawl_id = crawl.id)
        else 0 end as queued
      from crawl
      """;

  private final JdbcClient jdbc;

  CrawlViews(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /// Refuses with 404 if there is none.
  CrawlView find(SiteId site, long id) {
    return jdbc.sql(SELECT + "where site_id = ? and id = ?")
        .params(site.value(), id)
        .query(CrawlView::of)
        .optional()
        .orElseThrow(() -> Problems.refusal(HttpStatus.NOT_FOUND, "This site has no such crawl"));
  }

  /// The newest first.
  ///
  /// @param id 0 stands for the start
  List<CrawlView> before(SiteId site, long id, int limit) {
    return jdbc.sql(SELECT + "where site_id = ? and id < ? order by id desc limit ?")
        .params(site.value(), id == 0 ? Long.MAX_VALUE : id, limit)
        .query(CrawlView::of)
        .list();
  }

  /// Each under its id, and in that order.
  List<Map.Entry<Long, Problem>> problemsAfter(long crawl, long id, int limit) {
    return jdbc.sql(
            "select id, url, kind, reason from problem where crawl_id = ? and id > ? order by id limit ?")
        .params(crawl, id, limit)
        .query((row, _) ->
            Map.entry(
                row.getLong(1), new Problem(row.getString(2), row.getString(3), row.getString(4))))
        .list();
  }
}
