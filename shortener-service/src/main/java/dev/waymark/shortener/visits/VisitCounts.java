package dev.waymark.shortener.visits;

import dev.waymark.common.database.Deletions;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.ToLongFunction;
import java.util.stream.Gatherers;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.ErrorResponseException;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/// The stored counts of visits. Every method blocks.
///
/// A batch counts once, however often it is delivered: the last sequence number of its source is
/// stored in the transaction that adds its visits.
@Component
@InRole("create")
public final class VisitCounts {
  private static final int ROWS_PER_STATEMENT = 5_000;
  private static final TypeReference<Map<String, Long>> REFERRERS = new TypeReference<>() {};

  private final JdbcClient jdbc;
  private final TransactionTemplate transaction;
  private final Directory directory;
  private final Counter counted;
  private final Counter fullLists;

  VisitCounts(
      JdbcClient jdbc, TransactionTemplate transaction, Directory directory, MeterRegistry meters) {
    this.jdbc = jdbc;
    this.transaction = transaction;
    this.directory = directory;
    counted = meters.counter("waymark.shortener.visits", "outcome", "counted");
    fullLists = meters.counter("waymark.shortener.referrers.full");
  }

  /// @param batches those of each source in their order
  synchronized void add(List<VisitBatch> batches) {
    var tally = new Tally();
    var zones = new HashMap<SiteId, Optional<ZoneId>>();
    transaction.executeWithoutResult(_ -> {
      for (VisitBatch batch : unseen(batches)) {
        batch.forEach(visit ->
            zones
                .computeIfAbsent(visit.site(), this::zoneOf)
                .ifPresent(zone -> tally.add(visit, zone)));
      }
      tally.days().gather(Gatherers.windowFixed(ROWS_PER_STATEMENT)).forEach(this::addRows);
    });
    counted.increment((double) tally.visits());
  }

  public Stats of(SiteId site, long link, LocalDate from, LocalDate to) {
    return Stats.of(
        jdbc.sql(
                "select * from visit_day where site_id = ? and link_id = ? and day between ? and ? order by day")
            .params(site.value(), link, from, to)
            .query((row, _) ->
                new Tally.Day(
                    site.value(),
                    link,
                    row.getObject("day", LocalDate.class),
                    row.getLong("desktop"),
                    row.getLong("mobile"),
                    row.getLong("tablet"),
                    row.getLong("other"),
                    row.getLong("direct"),
                    JsonMapper.shared().readValue(row.getString("referrers"), REFERRERS)))
            .list());
  }

  /// Waits for a round that may not have known of the site's deletion.
  public synchronized void purge(SiteId site) {
    Deletions.deleteAll(jdbc, "visit_day", "site_id = ?", site.value());
  }

  /// Marks the batches as seen, and returns those that were not. Another instance that has the same
  /// ones waits here for this transaction.
  private List<VisitBatch> unseen(List<VisitBatch> batches) {
    var latest = new TreeMap<UUID, Long>();
    batches.forEach(batch -> latest.merge(batch.source(), batch.sequence(), Math::max));
    var seen = new HashMap<UUID, Long>();
    latest.forEach((source, sequence) ->
        seen.put(
            source,
            jdbc.sql(
                    """
                    insert into visit_source values (?, ?, now())
                    on conflict (id) do update set sequence = greatest(visit_source.sequence, excluded.sequence), heard_at = now()
                    returning coalesce(old.sequence, 0)
                    """)
                .params(source, sequence)
                .query((row, _) -> row.getLong(1))
                .single()));
    if (seen.containsValue(0L)) {
      // A process has started, so it is time to forget those that ended long ago.
      jdbc.sql("delete from visit_source where heard_at < now() - interval '70 days'").update();
    }
    var unseen = new ArrayList<VisitBatch>();
    for (VisitBatch batch : batches) {
      if (batch.sequence() > seen.getOrDefault(batch.source(), 0L)) {
        seen.put(batch.source(), batch.sequence());
        unseen.add(batch);
      }
    }
    return unseen;
  }

  /// Empty if the site no longer exists.
  private Optional<ZoneId> zoneOf(SiteId site) {
    try {
      return Futures.await(directory.decide(entries -> entries.siteUnlessDeleted(site)))
          .map(Site::timeZone);
    } catch (ErrorResponseException _) {
      return Optional.empty();
    }
  }

  private void addRows(List<Tally.Day> days) {
    List<String> overfull =
        jdbc.sql(
                """
                with written as (
                  insert into visit_day as stored (site_id, link_id, day, desktop, mobile, tablet, other, direct, referrers)
                  select site, link, date 'epoch' + day::integer, desktop, mobile, tablet, other, direct, referrers::jsonb
                  from unnest(?, ?, ?, ?, ?, ?, ?, ?, ?) added (site, link, day, desktop, mobile, tablet, other, direct, referrers)
                  on conflict (site_id, link_id, day) do update
                  set desktop = stored.desktop + excluded.desktop, mobile = stored.mobile + excluded.mobile,
                      tablet = stored.tablet + excluded.tablet, other = stored.other + excluded.other,
                      direct = stored.direct + excluded.direct,
                      referrers = case when excluded.referrers = '{}' then stored.referrers
                        when stored.referrers = '{}' then excluded.referrers else stored.referrers || (
                        select jsonb_object_agg(key, value::bigint + coalesce((stored.referrers -> key)::bigint, 0))
                        from jsonb_each(excluded.referrers)) end
                  returning ctid as place, jsonb_array_length(jsonb_path_query_array(referrers, '$.*')) as hosts)
                select place from written where hosts > ?
                """)
            .params(
                column(days, Tally.Day::site),
                column(days, Tally.Day::link),
                column(days, day -> day.day().toEpochDay()),
                column(days, Tally.Day::desktop),
                column(days, Tally.Day::mobile),
                column(days, Tally.Day::tablet),
                column(days, Tally.Day::other),
                column(days, Tally.Day::direct),
                days.stream()
                    .map(day -> JsonMapper.shared().writeValueAsString(day.referrers()))
                    .toArray(String[]::new),
                Tally.MAX_REFERRERS)
            .query((row, _) -> row.getString("place"))
            .list();
    if (!overfull.isEmpty()) {
      keepMostFrequentReferrers(overfull);
    }
  }

  /// The rows are this transaction's own, so their places hold.
  private void keepMostFrequentReferrers(List<String> places) {
    fullLists.increment(
        jdbc.sql(
                """
                update visit_day
                set referrers = (
                  select jsonb_object_agg(key, value) from (select * from jsonb_each(referrers) order by value desc, key limit ?) kept)
                where ctid = any(?::tid[])
                """)
            .params(Tally.MAX_REFERRERS, places.toArray(String[]::new))
            .update());
  }

  private static long[] column(List<Tally.Day> days, ToLongFunction<Tally.Day> value) {
    return days.stream().mapToLong(value).toArray();
  }
}
