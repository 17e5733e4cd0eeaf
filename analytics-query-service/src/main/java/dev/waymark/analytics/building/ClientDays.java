package dev.waymark.analytics.building;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import dev.waymark.common.site.SiteId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// An index of the days on which each client was seen, with just enough to tell which of them hang
/// together. It is what lets a build read only the clients that it has news of.
///
/// Two days of a client hang together if they are consecutive, and either less than a session's
/// silence lies between them or they may name the same session. For the latter each has a Bloom
/// filter of its session keys, in 63 bits. A false match costs work, and never a wrong result.
@Component
final class ClientDays {
  private static final int BATCH_SIZE = 10_000;

  /// Gives each client's [Seen] for each day, from events.
  static final String SUMMARY =
      """
      select client_key, day, min(micros), max(micros), coalesce(bit_or(
        (1::bigint << (session_key & 65535) %% 21) | (1::bigint << 21 + (session_key >> 16 & 65535) %% 21) | (1::bigint << 42 + (session_key >> 32 & 65535) %% 21)), 0)
      from %s group by all order by client_key, day
      """;

  private static final String LINKED =
      """
      select other.client_key, other.day
      from unnest(:clients, :days) as asked (client_key, day),
        lateral (select * from client_day where (site_id, client_key, day) = (:site, asked.client_key, asked.day) limit 1) as own,
        lateral (select * from client_day where (site_id, client_key) = (:site, asked.client_key) and day between asked.day - 1 and asked.day + 1 limit 3) as other,
        lateral (select own.session_mask & other.session_mask as shared) as masks
      where other.day <> own.day and (
        greatest(own.first_micros, other.first_micros) - least(own.last_micros, other.last_micros) <= :silence
        or (shared & 2097151 <> 0 and shared >> 21 & 2097151 <> 0 and shared >> 42 <> 0))
      """;

  record ClientDay(long client, int day) {}

  record Seen(ClientDay at, long firstMicros, long lastMicros, long sessionMask) {
    static Seen of(ResultSet row) throws SQLException {
      return new Seen(
          new ClientDay(row.getLong(1), row.getInt(2)),
          row.getLong(3),
          row.getLong(4),
          row.getLong(5));
    }
  }

  /// Hears of each day whose sessions must be worked out again.
  @FunctionalInterface
  interface Scope {
    /// Adds a day.
    ///
    /// @param firstDay the client's first ever
    /// @param isStored whether the day has facts of the client already
    void add(ClientDay at, int firstDay, boolean isStored);
  }

  private final JdbcClient jdbc;

  ClientDays(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /// Enters what has been seen, and finds all the days that this may change.
  ///
  /// @param news in the order of [#SUMMARY]
  void enter(SiteId site, List<Seen> news, Scope scope) {
    for (int from = 0, to; from < news.size(); from = to) {
      to = Math.min(from + BATCH_SIZE, news.size());
      while (to < news.size() && news.get(to).at.client == news.get(to - 1).at.client) {
        to++;
      }
      enterBatch(site, news.subList(from, to), scope);
    }
  }

  /// Forgets clients, and gives the days that they had.
  Set<Integer> erase(SiteId site, List<Long> clients) {
    return Set.copyOf(
        jdbc.sql("delete from client_day where site_id = ? and client_key = any(?) returning day")
            .params(site.value(), clients.toArray(Long[]::new))
            .query((row, _) -> row.getInt(1))
            .list());
  }

  private void enterBatch(SiteId site, List<Seen> news, Scope scope) {
    Map<Long, Integer> formerFirstDays =
        firstDays(site, news.stream().mapToLong(seen -> seen.at.client).distinct().toArray());
    Set<ClientDay> stored = upsert(site, news);
    var firstDays = new HashMap<>(formerFirstDays);
    news.forEach(seen -> firstDays.merge(seen.at.client, seen.at.day, Math::min));

    Set<ClientDay> affected = news.stream().map(Seen::at).collect(toCollection(HashSet::new));
    // A client who was new on some day no longer is, once an earlier one turns up.
    formerFirstDays.forEach((client, day) -> {
      if (!day.equals(firstDays.get(client)) && affected.add(new ClientDay(client, day))) {
        stored.add(new ClientDay(client, day));
      }
    });
    List<ClientDay> frontier =
        affected.stream().filter(at -> formerFirstDays.containsKey(at.client)).toList();
    while (!frontier.isEmpty()) {
      frontier = linkedTo(site, frontier).stream().filter(affected::add).toList();
      stored.addAll(frontier);
    }
    affected.forEach(
        at -> scope.add(at, requireNonNull(firstDays.get(at.client)), stored.contains(at)));
  }

  private Map<Long, Integer> firstDays(SiteId site, long[] clients) {
    var days = new HashMap<Long, Integer>();
    jdbc.sql(
            """
            select asked, day from unnest(?) as asked,
              lateral (select day from client_day where site_id = ? and client_key = asked order by day limit 1) as earliest
            """)
        .params(clients, site.value())
        .query(row -> {
          days.put(row.getLong(1), row.getInt(2));
        });
    return days;
  }

  /// Gives those that were there before.
  private Set<ClientDay> upsert(SiteId site, List<Seen> news) {
    return new HashSet<>(
        jdbc.sql(
                """
                with entered as (
                  insert into client_day as known (site_id, client_key, day, first_micros, last_micros, session_mask)
                  select ?, * from unnest(?, ?, ?, ?, ?)
                  on conflict (site_id, client_key, day) do update set
                    first_micros = least(known.first_micros, excluded.first_micros),
                    last_micros = greatest(known.last_micros, excluded.last_micros),
                    session_mask = known.session_mask | excluded.session_mask
                  returning old.client_key, old.day)
                select * from entered where day is not null
                """)
            .params(
                site.value(),
                news.stream().mapToLong(seen -> seen.at.client).toArray(),
                news.stream().mapToInt(seen -> seen.at.day).toArray(),
                news.stream().mapToLong(Seen::firstMicros).toArray(),
                news.stream().mapToLong(Seen::lastMicros).toArray(),
                news.stream().mapToLong(Seen::sessionMask).toArray())
            .query((row, _) -> new ClientDay(row.getLong(1), row.getInt(2)))
            .list());
  }

  private List<ClientDay> linkedTo(SiteId site, List<ClientDay> asked) {
    return jdbc.sql(LINKED)
        .param("site", site.value())
        .param("clients", asked.stream().mapToLong(ClientDay::client).toArray())
        .param("days", asked.stream().mapToInt(ClientDay::day).toArray())
        .param("silence", Sessions.SILENCE_MICROS)
        .query((row, _) -> new ClientDay(row.getLong(1), row.getInt(2)))
        .list();
  }
}
