package dev.waymark.analytics.store;

import dev.waymark.common.site.SiteId;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// What a site has accepted and not yet built, in the order in which it came. A change shows once
/// the caller's transaction commits.
@Component
public final class Inbox {

  /// One thing to build.
  public sealed interface Entry {
    long id();
  }

  /// One day's events in a file, which may hold other days' too.
  public record Arrival(long id, long file, int day, long events) implements Entry {}

  /// A client to forget.
  public record Erasure(long id, long client) implements Entry {}

  /// All that waits of one site.
  ///
  /// @param ageSeconds how long its oldest entry has waited
  public record Backlog(SiteId site, long lastEntry, long events, double ageSeconds) {}

  private final JdbcClient jdbc;
  private final EventFiles files;

  Inbox(JdbcClient jdbc, EventFiles files) {
    this.jdbc = jdbc;
    this.files = files;
  }

  public void add(SiteId site, long file, Map<Integer, Long> eventsByDay) {
    files.keep(file);
    jdbc.sql("insert into inbox (site_id, file_id, day, events) select ?, ?, * from unnest(?, ?)")
        .params(
            site.value(),
            file,
            eventsByDay.keySet().toArray(Integer[]::new),
            eventsByDay.values().toArray(Long[]::new))
        .update();
  }

  public void addErasure(SiteId site, long client) {
    jdbc.sql("insert into inbox (site_id, erased_client) values (?, ?)")
        .params(site.value(), client)
        .update();
  }

  /// The id of the site's latest entry, or 0.
  public long latest(SiteId site) {
    return jdbc.sql("select coalesce(max(id), 0) from inbox where site_id = ?")
        .param(site.value())
        .query(Long.class)
        .single();
  }

  /// The earliest entries, up to the one with the id `last`.
  public List<Entry> waiting(SiteId site, long last) {
    return jdbc.sql("select * from inbox where site_id = ? and id <= ? order by id limit 50000")
        .params(site.value(), last)
        .<Entry>query((row, _) ->
            row.getObject("file_id") == null
                ? new Erasure(row.getLong("id"), row.getLong("erased_client"))
                : new Arrival(
                    row.getLong("id"),
                    row.getLong("file_id"),
                    row.getInt("day"),
                    row.getLong("events")))
        .list();
  }

  /// Whether [#waiting] would give any.
  public boolean hasAny(SiteId site, long last) {
    return jdbc.sql("select exists (select from inbox where site_id = ? and id <= ?)")
        .params(site.value(), last)
        .query(Boolean.class)
        .single();
  }

  /// Of the sites with entries, the longest waiting first.
  public List<Backlog> backlogs() {
    return jdbc.sql(
            "select site_id, max(id), sum(events), extract(epoch from now() - min(added_at)) from inbox group by site_id order by min(id)")
        .query((row, _) ->
            new Backlog(
                new SiteId(row.getInt(1)), row.getLong(2), row.getLong(3), row.getDouble(4)))
        .list();
  }

  /// Also retires the files that have nothing more waiting.
  public void remove(List<? extends Entry> done) {
    files.retire(
        jdbc.sql(
                """
                with removed as (delete from inbox where id = any(?) returning id, file_id)
                select distinct file_id from removed where file_id is not null and not exists
                  (select from inbox where file_id = removed.file_id and id not in (select id from removed))
                """)
            .param(done.stream().map(Entry::id).toArray(Long[]::new))
            .query((row, _) -> row.getLong(1))
            .list());
  }
}
