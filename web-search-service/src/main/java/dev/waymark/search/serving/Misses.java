package dev.waymark.search.serving;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Counts the queries that find nothing, off the request path. People type private things into
/// search boxes, so one is shown only once three clients have searched it.
@Component
@InRole("search")
final class Misses implements InitializingBean, AutoCloseable {
  private static final int CLIENTS_NEEDED = 3;
  private static final int MAX_WAITING = 10_000;

  /// Of each kind: those that are shown, and those that may yet be.
  private static final int MAX_PER_SITE = 10_000;

  record Miss(String query, long searches) {}

  private record Search(SiteId site, String query, long client) {}

  private final JdbcClient jdbc;
  private final Directory directory;
  private final BlockingQueue<Search> waiting = new ArrayBlockingQueue<>(MAX_WAITING);
  private final Counter dropped;
  private final Counter forgotten;
  private final Worker writer = new Worker("miss-writer", Duration.ofMillis(500), this::write);
  private final Worker trimmer = new Worker("miss-trimmer", Duration.ofMinutes(1), this::trim);

  Misses(JdbcClient jdbc, Directory directory, MeterRegistry meters) {
    this.jdbc = jdbc;
    this.directory = directory;
    dropped = meters.counter("waymark.search.misses.dropped");
    forgotten = meters.counter("waymark.search.misses.forgotten");
  }

  @Override
  public void afterPropertiesSet() {
    writer.start();
    trimmer.start();
  }

  /// Never blocks. Text that is too long for a query is not counted.
  ///
  /// @param client a keyed hash of whoever searched
  void add(SiteId site, String typed, long client) {
    if (Query.parse(typed) instanceof Query.Parsed.Valid(Query query)
        && !waiting.offer(new Search(site, query.text(), client))) {
      dropped.increment();
    }
  }

  private void write() {
    var searches = new ArrayList<Search>();
    waiting.drainTo(searches);
    searches.removeIf(search -> directory.isDeleted(search.site));
    if (searches.isEmpty()) {
      return;
    }
    try {
      jdbc.sql(
              """
              insert into miss (site_id, query, searches, clients)
              select site_id, query, count(*), case when count(distinct client) < :needed then array_agg(distinct client) end
              from unnest(:sites, :queries::text[], :clients) as searches (site_id, query, client)
              group by site_id, query order by site_id, query
              on conflict (site_id, query) do update
              set searches = miss.searches + excluded.searches, searched_at = now(),
                clients = (
                  select case when count(distinct client) < :needed then array_agg(distinct client) end
                  from unnest(miss.clients || excluded.clients) as client
                  where miss.clients is not null and excluded.clients is not null)
              """)
          .param("needed", CLIENTS_NEEDED)
          .param("sites", searches.stream().mapToInt(search -> search.site.value()).toArray())
          .param("queries", searches.stream().map(Search::query).toArray(String[]::new))
          .param("clients", searches.stream().mapToLong(Search::client).toArray())
          .update();
    } catch (RuntimeException e) {
      dropped.increment(searches.size());
      throw e;
    }
  }

  private void trim() {
    int deleted =
        jdbc.sql(
                """
                delete from miss where ctid = any(array(
                  select ctid from (
                    select ctid, clients, searched_at, row_number() over (partition by site_id, clients is null order by searched_at desc) as place from miss) ranked
                  where place > ? or searched_at < now() - case when clients is null then interval '30 days' else interval '7 days' end))
                """)
            .param(MAX_PER_SITE)
            .update();
    forgotten.increment(deleted);
  }

  /// The most searched first.
  List<Miss> list(SiteId site, long skipped, int limit) {
    return jdbc.sql(
            "select query, searches from miss where site_id = ? and clients is null order by searches desc, query offset ? limit ?")
        .params(site.value(), skipped, limit)
        .query((row, _) -> new Miss(row.getString(1), row.getLong(2)))
        .list();
  }

  @Override
  public void close() {
    writer.close();
    trimmer.close();
  }
}
