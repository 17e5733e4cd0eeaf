package dev.waymark.search.crawling;

import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.content.Addresses;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Every URL that a crawl has heard of, once each. Its callers hold the [crawl's lock][Crawl#lock].
@Component
@InRole("crawl")
final class Frontier {
  private static final int BATCH_SIZE = 10_000;

  /// Not every URL is a page, so a frontier may hold this many for each that the crawl may fetch.
  private static final int URLS_PER_PAGE = 10;

  private static final int LEAST_URLS = 10_000;

  private final JdbcClient jdbc;

  Frontier(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /// Adds those that are new to the crawl, and returns how many that were.
  long admit(Crawl crawl, Stream<Lead> leads) {
    long room = (long) URLS_PER_PAGE * crawl.plan().maxPages() + LEAST_URLS - crawl.admitted();
    long admitted = 0;
    for (Iterator<List<Lead>> batches = leads.gather(Gatherers.windowFixed(BATCH_SIZE)).iterator();
        admitted < room && batches.hasNext(); ) {
      admitted += insert(crawl, batches.next());
    }
    return admitted;
  }

  private long insert(Crawl crawl, List<Lead> leads) {
    List<HttpUrl> origins = leads.stream().map(Lead::origin).toList();
    return jdbc.sql(
            """
            with added as (
              insert into frontier (site_id, crawl_id, id, origin, url, sitemap, depth, staleness)
              select :site, :crawl, lead.*
              from unnest(:ids, :origins::text[], :urls::text[], :sitemaps, :depths, :stalenesses) as lead (id, origin, url, sitemap, depth, staleness)
              where lead.origin not in (select origin from origin where crawl_id = :crawl and given_up)
              on conflict do nothing
              returning 1),
            met as (
              insert into origin (site_id, crawl_id, delay_ms, origin, host)
              select :site, :crawl, :delay, * from unnest(:distinctOrigins::text[], :hosts::text[])
              on conflict do nothing)
            update crawl set admitted = admitted + (select count(*) from added) where id = :crawl
            returning (select count(*) from added)
            """)
        .param("site", crawl.site().value())
        .param("crawl", crawl.id())
        .param("delay", crawl.plan().delayMs())
        .param("ids", leads.stream().mapToLong(Lead::id).toArray())
        .param("origins", origins.stream().map(HttpUrl::toString).toArray(String[]::new))
        .param("urls", leads.stream().map(lead -> lead.url().toString()).toArray(String[]::new))
        .param("sitemaps", leads.stream().map(Lead::isSitemap).toArray(Boolean[]::new))
        .param("depths", leads.stream().mapToInt(Lead::depth).toArray())
        .param("stalenesses", leads.stream().mapToInt(Lead::staleness).toArray())
        .param(
            "distinctOrigins",
            origins.stream().distinct().map(HttpUrl::toString).toArray(String[]::new))
        .param("hosts", origins.stream().distinct().map(Addresses::hostOf).toArray(String[]::new))
        .query(Long.class)
        .single();
  }

  /// The next URLs of an origin: those nearest a seed first, and those that have failed last.
  ///
  /// @param sharers takes an equal share of up to `limit` URLs, and leaves the rest to the others
  List<Lead> take(Crawl crawl, HttpUrl origin, int limit, int sharers) {
    return jdbc.sql(
            """
            with next as materialized (
              select array(select ctid from frontier where crawl_id = ? and origin = ? and state = 'waiting' order by attempts, depth, arrival limit ?) as places),
            taken as (
              update frontier set state = 'taken'
              where ctid = any((select places[1:ceil(cardinality(places) / ?::float8)::integer] from next)::tid[])
              returning *)
            select url, sitemap, depth, staleness, attempts from taken order by attempts, depth, arrival
            """)
        .params(crawl.id(), origin.toString(), limit, sharers)
        .query((row, _) ->
            new Lead(
                HttpUrl.get(row.getString(1)),
                row.getBoolean(2),
                row.getInt(3),
                row.getInt(4),
                row.getInt(5)))
        .list();
  }

  /// Hands back what was taken. What is not finished waits again.
  void settle(long crawl, List<Lead> taken, Harvest harvest) {
    jdbc.sql(
            """
            update frontier set state = case when id = any(?) then 'absent' when id = any(?) then 'done' else 'waiting' end,
              attempts = attempts + (id = any(?))::integer
            where crawl_id = ? and id = any(?)
            """)
        .params(
            idsOf(harvest.absent),
            idsOf(harvest.finished),
            idsOf(harvest.retried),
            crawl,
            idsOf(taken))
        .update();
  }

  /// The URLs that their servers said they do not have.
  List<HttpUrl> absent(Crawl crawl) {
    return jdbc.sql("select url from frontier where crawl_id = ? and state = 'absent'")
        .param(crawl.id())
        .query((row, _) -> HttpUrl.get(row.getString(1)))
        .list();
  }

  void dropWaiting(long crawl, HttpUrl origin) {
    jdbc.sql(
            "update frontier set state = 'done' where crawl_id = ? and origin = ? and state = 'waiting'")
        .params(crawl, origin.toString())
        .update();
  }

  /// Remembers checksums, and returns those that the crawl had not seen.
  Set<Long> see(Crawl crawl, LongStream checksums) {
    return new HashSet<>(
        jdbc.sql(
                "insert into seen select ?, ?, unnest(?) on conflict do nothing returning checksum")
            .params(crawl.site().value(), crawl.id(), checksums.toArray())
            .query((row, _) -> row.getLong(1))
            .list());
  }

  static long[] idsOf(List<Lead> leads) {
    return leads.stream().mapToLong(Lead::id).toArray();
  }
}
