package dev.waymark.search.crawling;

import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.fetching.CrawlerSettings;
import dev.waymark.search.fetching.Robots;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/// Shares out the frontiers among crawlers, and holds them all to each host's pace.
///
/// Where there is a delay, a host has one lease at a time, whichever crawl it is for. A lease lasts
/// while its crawler renews it, and then its URLs wait again. Times are PostgreSQL's, so that all
/// agree.
@Component
@InRole("crawl")
final class Leases {
  /// How many a host has at once if there is no delay.
  private static final int MAX_PARALLEL = 4;

  private static final int MAX_LEADS = 200;

  /// An origin with URLs waiting.
  record Opening(long crawl, String origin) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Origin(
      String host,
      byte @Nullable [] robots,
      Duration delay,
      int failures,
      @Nullable String served) {}

  /// How many more leases a host may have, and how many more pages its crawl.
  private record Room(int leases, int pages) {}

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;
  private final Frontier frontier;
  private final Duration lifetime;

  Leases(
      JdbcClient jdbc,
      TransactionTemplate transaction,
      Frontier frontier,
      CrawlerSettings settings) {
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.frontier = frontier;
    lifetime = settings.lease();
  }

  /// Those whose host has room within a second, the longest unserved first.
  List<Opening> openings(List<Long> crawls, int limit) {
    return jdbc.sql(
            """
            select crawl_id, origin from origin
            where crawl_id = any(?)
              and (select true from frontier where (crawl_id, origin) = (origin.crawl_id, origin.origin) and state = 'waiting' order by attempts, depth, arrival limit 1)
              and not exists (select from host where name = origin.host and free_at > now() + interval '1s')
              and (select count(*) < ? and count(*) filter (where alone) = 0 from turn where turn.host = origin.host)
            order by last_turn_at limit ?
            """)
        .params(crawls.toArray(Long[]::new), MAX_PARALLEL, limit)
        .query((row, _) -> new Opening(row.getLong(1), row.getString(2)))
        .list();
  }

  /// Empty if the opening has closed meanwhile.
  Optional<Lease> take(Opening opening) {
    return transaction.execute(_ ->
        Crawl.lock(jdbc, opening.crawl).flatMap(crawl -> take(crawl, HttpUrl.get(opening.origin))));
  }

  private Optional<Lease> take(Crawl crawl, HttpUrl url) {
    // RFC 9309 lets a robots.txt be kept for a day.
    Origin origin =
        jdbc.sql(
                "select host, case when robots_read_at > now() - interval '1 day' then robots end, delay_ms, failures, served from origin where crawl_id = ? and origin = ?")
            .params(crawl.id(), url.toString())
            .query((row, _) ->
                new Origin(
                    row.getString(1),
                    row.getBytes(2),
                    Duration.ofMillis(row.getInt(3)),
                    row.getInt(4),
                    row.getString(5)))
            .single();
    boolean alone = origin.robots == null || origin.delay.isPositive() || origin.failures > 0;
    Duration pause = lockHost(origin.host);
    Room room =
        jdbc.sql(
                """
                select case when count(*) filter (where host = :host and alone) = 0 then :parallel - count(*) filter (where host = :host) else 0 end,
                  :pages - coalesce(sum(cardinality(urls)) filter (where crawl_id = :crawl), 0)
                from turn
                """)
            .param("host", origin.host)
            .param("parallel", alone ? 1 : MAX_PARALLEL)
            .param("crawl", crawl.id())
            .param("pages", crawl.plan().maxPages() - crawl.fetched())
            .query((row, _) -> new Room(row.getInt(1), row.getInt(2)))
            .single();
    if (room.leases <= 0 || room.pages <= 0 || pause.compareTo(Turn.LENGTH) > 0) {
      return Optional.empty();
    }
    int size =
        Math.clamp(Turn.LENGTH.toMillis() / Math.max(1, origin.delay.toMillis()), 1, MAX_LEADS);
    List<Lead> leads =
        origin.robots == null
            ? List.of()
            : frontier.take(crawl, url, Math.min(size * room.leases, room.pages), room.leases);
    if (origin.robots != null && leads.isEmpty()) {
      return Optional.empty();
    }
    long id =
        jdbc.sql(
                """
                with served as (update origin set last_turn_at = now() where crawl_id = ? and origin = ?)
                insert into turn (crawl_id, host, alone, urls, expires_at) values (?, ?, ?, ?, clock_timestamp() + make_interval(secs => ?)) returning id
                """)
            .params(
                crawl.id(),
                url.toString(),
                crawl.id(),
                origin.host,
                alone,
                Frontier.idsOf(leads),
                lifetime.toSeconds())
            .query(Long.class)
            .single();
    return Optional.of(
        new Lease(
            id,
            crawl,
            url,
            origin.robots == null ? null : new Robots(url, origin.robots),
            leads,
            pause,
            origin.delay,
            origin.failures,
            origin.served == null ? null : HttpUrl.get(origin.served)));
  }

  /// Returns how long it is until the host is free.
  private Duration lockHost(String host) {
    return Duration.ofMillis(
        jdbc.sql(
                """
                insert into host (name) values (?) on conflict (name) do update set name = excluded.name
                returning greatest(0, ceil(1000 * extract(epoch from free_at - clock_timestamp())))
                """)
            .param(host)
            .query(Long.class)
            .single());
  }

  /// Returns those of the leases that should go on.
  List<Long> renew(Collection<Long> leases) {
    return jdbc.sql(
            """
            with renewed as (
              update turn set renewed_at = now(), expires_at = now() + make_interval(secs => ?)
              where id in (select id from turn where id = any(?) for update skip locked))
            select turn.id from turn join crawl on crawl.id = crawl_id left join host on host.name = turn.host
            where turn.id = any(?) and fetching and (alone or free_at <= now() + interval '2s')
            """)
        .params(lifetime.toSeconds(), leases.toArray(Long[]::new), leases.toArray(Long[]::new))
        .query((row, _) -> row.getLong(1))
        .list();
  }

  /// Ends a lease, and leaves its host alone for a while. Returns false if it had run out.
  boolean end(Lease lease, Duration rest) {
    jdbc.sql(
"""
update host set paused_at = greatest(paused_at, clock_timestamp()), free_at = greatest(free_at, clock_timestamp() + make_interval(secs => ?))
where name = ?
""")
        .params(rest.toMillis() / 1e3, lease.host())
        .update();
    return jdbc.sql("delete from turn where id = ?").param(lease.id()).update() > 0;
  }

  /// Takes back the URLs of crawlers that have fallen silent. A lease or a pause that began in the
  /// future means that the clock has been set back, and would otherwise last that much longer.
  void expire() {
    jdbc.sql(
            """
            update host set paused_at = now(), free_at = now() + (free_at - paused_at)
            where name in (select name from host where paused_at > clock_timestamp() for update skip locked)
            """)
        .update();
    jdbc.sql(
            """
            with expired as (delete from turn where id in (select id from turn where expires_at < now() or renewed_at > clock_timestamp() for update skip locked) returning crawl_id, urls)
            update frontier set state = 'waiting' from expired where frontier.crawl_id = expired.crawl_id and frontier.id = any(expired.urls)
            """)
        .update();
  }
}
