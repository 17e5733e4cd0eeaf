package dev.waymark.analytics.building;

import static java.util.stream.Collectors.toCollection;

import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.analytics.events.Event;
import dev.waymark.common.site.SiteId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Lets each transaction count once, whichever client and day its repeats come with. The first to
/// be built counts. An order may be refunded in parts, so a refund repeats another only at the same
/// value.
@Component
final class Sales {
  private static final int BATCH_SIZE = 10_000;

  private record Sale(long event, int day, long client, String identity) {}

  private final JdbcClient jdbc;

  Sales(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /// Enters the sales among new events, and gives the ids of the events that are repeats.
  Set<Long> enter(SiteId site, Workspace workspace, String events) {
    List<Sale> sales =
        workspace.list(
            """
            select id, day, client_key, md5(if(event_name = %1$s, 'refund ' || coalesce(value, ''), 'purchase') || ' ' || transaction_id) from %2$s
            where transaction_id is not null and (event_name = %1$s or event_name in %3$s) order by micros, id
            """
                .formatted(Sql.quote(Event.REFUND), events, Sql.list(Event.PURCHASES)),
            row -> new Sale(row.getLong(1), row.getInt(2), row.getLong(3), row.getString(4)));
    Set<Long> repeats = sales.stream().map(Sale::event).collect(toCollection(HashSet::new));
    sales.stream()
        .gather(Gatherers.windowFixed(BATCH_SIZE))
        .forEach(batch ->
            jdbc.sql(
                    """
                    insert into sale (site_id, event_id, day, client_key, identity)
                    select ?, * from unnest(?, ?, ?, ?) on conflict do nothing returning event_id
                    """)
                .params(
                    site.value(),
                    batch.stream().mapToLong(Sale::event).toArray(),
                    batch.stream().mapToInt(Sale::day).toArray(),
                    batch.stream().mapToLong(Sale::client).toArray(),
                    batch.stream().map(Sale::identity).toArray(String[]::new))
                .query(row -> {
                  repeats.remove(row.getLong(1));
                }));
    return repeats;
  }

  void erase(SiteId site, List<Long> clients) {
    jdbc.sql("delete from sale where site_id = ? and client_key = any(?)")
        .params(site.value(), clients.toArray(Long[]::new))
        .update();
  }
}
