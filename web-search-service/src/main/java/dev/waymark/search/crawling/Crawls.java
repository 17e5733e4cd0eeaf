package dev.waymark.search.crawling;

import dev.waymark.common.database.Deletions;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.repository.PageBatch;
import dev.waymark.search.repository.Repository;
import dev.waymark.search.versions.IndexRequests;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/// A crawl's life: its start, the end of its fetching, its repeats, and being cancelled. The
/// indexer ends it.
@Component
@InRole("crawl")
final class Crawls {
  private static final int MAX_ACTIVE_PER_SITE = 20;
  private static final int KEPT_PER_SITE = 100;

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;
  private final Frontier frontier;
  private final Repository repository;
  private final IndexRequests requests;

  Crawls(
      JdbcClient jdbc,
      TransactionTemplate transaction,
      Frontier frontier,
      Repository repository,
      IndexRequests requests) {
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.frontier = frontier;
    this.repository = repository;
    this.requests = requests;
  }

  /// A crawl that repeats takes the place of an earlier schedule with the same seeds.
  long start(SiteId site, CrawlPlan plan) {
    return transaction.execute(_ -> {
      if (plan.repeatEvery() != null) {
        jdbc.sql(
                "update crawl set repeat_every = null where site_id = ? and repeat_every is not null and plan -> 'seeds' = ?::jsonb")
            .params(site.value(), JsonMapper.shared().writeValueAsString(plan.seeds()))
            .update();
      }
      if (jdbc.sql(
                  "select count(*) from crawl where site_id = ? and (state = 'running' or repeat_every is not null)")
              .param(site.value())
              .query(Integer.class)
              .single()
          >= MAX_ACTIVE_PER_SITE) {
        throw Problems.refusal(
            HttpStatus.CONFLICT,
            "A site can have "
                + MAX_ACTIVE_PER_SITE
                + " crawls running or scheduled; cancel one first");
      }
      return begin(site, plan, null);
    });
  }

  private long begin(SiteId site, CrawlPlan plan, @Nullable Long series) {
    long id =
        jdbc.sql(
                "insert into crawl (site_id, series, plan, repeat_every) values (?, ?::bigint, ?::jsonb, ?::interval) returning id")
            .param(site.value())
            .param(series)
            .param(JsonMapper.shared().writeValueAsString(plan))
            .param(plan.repeatEvery())
            .query(Long.class)
            .single();
    frontier.admit(
        Crawl.lock(jdbc, id).orElseThrow(),
        plan.seeds().stream().map(seed -> Lead.page(HttpUrl.get(seed), 0)));
    jdbc.sql(
            """
            delete from crawl where id in (
              select id from crawl where site_id = ? and state <> 'running' and repeat_every is null order by id desc offset ?)
            """)
        .params(site.value(), KEPT_PER_SITE)
        .update();
    return id;
  }

  /// Those that fetch, and those whose repeat is due.
  record Due(List<Long> fetching, List<Long> repeats) {}

  Due due() {
    var due = new Due(new ArrayList<>(), new ArrayList<>());
    jdbc.sql(
            "select id, fetching from crawl where (state = 'running' and fetching) or (repeat_every is not null and finished_at + repeat_every <= now())")
        .query(row -> {
          (row.getBoolean(2) ? due.fetching : due.repeats).add(row.getLong(1));
        });
    return due;
  }

  void repeat(long id) {
    record Last(SiteId site, CrawlPlan plan, long series) {}
    transaction.executeWithoutResult(_ ->
        jdbc.sql(
                "update crawl set repeat_every = null where id = ? and repeat_every is not null returning site_id, plan, coalesce(series, id)")
            .param(id)
            .query((row, _) ->
                new Last(
                    new SiteId(row.getInt(1)), CrawlPlan.read(row.getString(2)), row.getLong(3)))
            .optional()
            .ifPresent(last -> {
              long _ = begin(last.site, last.plan, last.series);
            }));
  }

  /// Moves on each crawl that has run out of URLs, or has its pages. Returns whether any had.
  boolean settle(List<Long> crawls) {
    List<Long> drained = drainedAmong(crawls);
    for (long id : drained) {
      transaction.executeWithoutResult(_ ->
          Crawl.lock(jdbc, id)
              .filter(_ -> !drainedAmong(List.of(id)).isEmpty())
              .ifPresent(this::moveOn));
    }
    if (!drained.isEmpty()) {
      requests.wakeIndexer();
    }
    return !drained.isEmpty();
  }

  private List<Long> drainedAmong(List<Long> crawls) {
    return jdbc.sql(
            """
            select id from crawl
            where id = any(?) and not exists (select from turn where crawl_id = crawl.id)
              and (fetched >= (plan -> 'maxPages')::integer
                or (select true from frontier where crawl_id = crawl.id and state = 'waiting' order by origin limit 1) is null)
            """)
        .param(crawls.toArray(Long[]::new))
        .query((row, _) -> row.getLong(1))
        .list();
  }

  /// A page that has been deleted is usually no longer linked to either, so those are asked for
  /// last.
  private void moveOn(Crawl crawl) {
    if (!crawl.rechecking() && crawl.fetched() < crawl.plan().maxPages()) {
      jdbc.sql("update crawl set rechecking = true where id = ?").param(crawl.id()).update();
      Stream<HttpUrl> missed =
          repository
              .pagesOf(crawl.site())
              .missedBy(crawl.id())
              .map(page -> HttpUrl.get(page.url()));
      if (frontier.admit(
              crawl, missed.filter(new Scope(crawl.plan())::wants).map(url -> Lead.page(url, 1)))
          > 0) {
        return;
      }
    }
    removeAbsentPages(crawl);
    jdbc.sql(
            """
            update crawl set fetching = false, stored_at = clock_timestamp(),
              reason = coalesce(reason, case when fetched = 0 then coalesce(
                (select url || ': ' || reason from problem where crawl_id = crawl.id order by id limit 1), 'The seeds led to no page') end)
            where id = ?
            """)
        .param(crawl.id())
        .update();
  }

  /// A site that refuses every request is down, or has shut the crawler out. Its pages stay.
  private void removeAbsentPages(Crawl crawl) {
    if (crawl.fetched() > 0) {
      var batch = new PageBatch();
      frontier.absent(crawl).forEach(batch::remove);
      repository.enter(crawl.site(), batch, repository.putFile(crawl.site(), batch), crawl.id());
    }
  }

  /// Stops a crawl and the rest of its series. What it has fetched is indexed.
  void cancel(SiteId site, long id) {
    // Twice, since a repeat may begin while the first statement waits for the row of the last.
    for (int pass = 0; pass < 2; pass++) {
      jdbc.sql(
              """
              update crawl set fetching = false, repeat_every = null, finished_at = coalesce(finished_at, now()),
                state = case when state = 'running' then 'cancelled' else state end
              where site_id = ? and coalesce(series, id) = (select coalesce(series, id) from crawl where id = ?)
              """)
          .params(site.value(), id)
          .update();
    }
    long _ = requests.add(site, /* rebuild= */ false);
  }

  /// Deletes what only a crawl that fetches needs, and the problems of crawls that are no longer
  /// kept.
  void tidy() {
    for (long id :
        jdbc.sql(
                "select distinct crawl_id from origin where not exists (select from crawl where id = crawl_id and fetching)")
            .query((row, _) -> row.getLong(1))
            .list()) {
      for (String table : List.of("frontier", "seen", "origin")) {
        Deletions.deleteAll(jdbc, table, "crawl_id = ?", id);
      }
    }
    jdbc.sql("delete from problem where not exists (select from crawl where id = crawl_id)")
        .update();
    jdbc.sql("delete from host where free_at < now() - interval '1 day'").update();
  }
}
