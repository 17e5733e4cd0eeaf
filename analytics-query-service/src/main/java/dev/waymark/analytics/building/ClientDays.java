package dev.waymark.analytics.building;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.site.SiteId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// An index of the days on which each client was seen. It is what lets a build read only the events
/// that its news can change.
///
/// Each row knows the times of its first and last event, and has a Bloom filter of the sessions
/// that it names, in 63 bits. Two runs of events *hang together* if less than a session's silence
/// lies between them, or if they may name the same session; a false match costs work, and never a
/// wrong result. Consecutive days that hang together are worked on together. A row also knows where
/// its *tail* begins: the latest events, which hang together with none before them. News that only
/// continues the tail, as nearly all does, needs nothing older.
@Component
final class ClientDays {
  private static final int BATCH_SIZE = 10_000;

  /// Gives each client's [Seen] for each day, from events.
  static final String SUMMARY =
      """
      select client_key, day, min(micros), max(micros), coalesce(bit_or(
        (1::bigint << (session_key & 65535) %% 21)
          | (1::bigint << 21 + (session_key >> 16 & 65535) %% 21)
          | (1::bigint << 42 + (session_key >> 32 & 65535) %% 21)), 0)
      from %s group by all order by client_key, day
      """;

  private static final String UPSERT =
      """
      with entered as (
        insert into client_day as known (site_id, client_key, day, first_micros, last_micros, session_mask, tail_micros)
        select :site, *, first_micros
        from unnest(:clients, :days, :firsts, :lasts, :masks) as news (client_key, day, first_micros, last_micros, session_mask)
        on conflict (site_id, client_key, day) do update set
          first_micros = least(known.first_micros, excluded.first_micros),
          last_micros = greatest(known.last_micros, excluded.last_micros),
          session_mask = known.session_mask | excluded.session_mask,
          tail_micros = case when %1$s then excluded.first_micros when %2$s then known.tail_micros else least(known.first_micros, excluded.first_micros) end,
          head_mask = case when %1$s then known.session_mask when %2$s then known.head_mask else 0 end
        returning old.client_key, old.day, new.tail_micros, old.last_micros)
      select * from entered where day is not null
      """
          .formatted(
              "excluded.first_micros - known.last_micros > :silence and not may_share_a_session(known.session_mask, excluded.session_mask)",
              "excluded.first_micros >= known.tail_micros and not may_share_a_session(known.head_mask, excluded.session_mask)");

  /// The limits keep PostgreSQL to its index, whatever its statistics say.
  private static final String LINKED =
      """
      select other.client_key, other.day
      from unnest(:clients, :days) as asked (client_key, day),
        lateral (select * from client_day where (site_id, client_key, day) = (:site, asked.client_key, asked.day) limit 1) as own,
        lateral (select * from client_day
          where (site_id, client_key) = (:site, asked.client_key) and day between asked.day - 1 and asked.day + 1 limit 3) as other
      where other.day <> own.day and (
        greatest(own.first_micros, other.first_micros) - least(own.last_micros, other.last_micros) <= :silence
        or may_share_a_session(own.session_mask, other.session_mask))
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

  /// A client's day whose sessions must be worked out again.
  ///
  /// @param firstEverMicros the time of the client's first event on any day
  /// @param storedFromMicros from when on its stored events are needed, or [#NONE_STORED]
  record Affected(ClientDay at, long firstEverMicros, long storedFromMicros) {}

  static final long NONE_STORED = Long.MAX_VALUE;

  private record First(int day, long micros) {}

  private final JdbcClient jdbc;

  ClientDays(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /// Enters what has been seen, and finds all that this may change.
  ///
  /// @param news in the order of [#SUMMARY]
  void enter(SiteId site, List<Seen> news, Consumer<Affected> affected) {
    for (int from = 0, to; from < news.size(); from = to) {
      to = Math.min(from + BATCH_SIZE, news.size());
      while (to < news.size() && news.get(to).at.client == news.get(to - 1).at.client) {
        to++;
      }
      enterBatch(site, news.subList(from, to), affected);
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

  private void enterBatch(SiteId site, List<Seen> news, Consumer<Affected> affected) {
    Map<Long, First> formerFirsts =
        firstsOf(site, news.stream().mapToLong(seen -> seen.at.client).distinct().toArray());
    var firsts = new HashMap<Long, Long>();
    news.forEach(seen -> firsts.merge(seen.at.client, seen.firstMicros, Math::min));
    Map<ClientDay, Long> storedFrom = upsert(site, news);

    formerFirsts.forEach((client, former) -> {
      // A client who was new on some day no longer is, once an earlier event turns up.
      if (requireNonNull(firsts.merge(client, former.micros, Math::min)) < former.micros) {
        storedFrom.put(new ClientDay(client, former.day), Long.MIN_VALUE);
      }
    });
    var days = new HashSet<>(storedFrom.keySet());
    news.forEach(seen -> days.add(seen.at));
    List<ClientDay> frontier =
        days.stream().filter(at -> formerFirsts.containsKey(at.client)).toList();
    while (!frontier.isEmpty()) {
      List<ClientDay> linked = linkedTo(site, frontier);
      // A link is found from both its ends, so both are read whole.
      linked.forEach(at -> storedFrom.put(at, Long.MIN_VALUE));
      frontier = linked.stream().filter(days::add).toList();
    }
    days.forEach(at ->
        affected.accept(
            new Affected(
                at,
                requireNonNull(firsts.get(at.client)),
                storedFrom.getOrDefault(at, NONE_STORED))));
  }

  private Map<Long, First> firstsOf(SiteId site, long[] clients) {
    var firsts = new HashMap<Long, First>();
    jdbc.sql(
            """
            select asked, day, first_micros from unnest(?) as asked,
              lateral (select * from client_day where site_id = ? and client_key = asked order by day limit 1) as earliest
            """)
        .params(clients, site.value())
        .query(row -> {
          firsts.put(row.getLong(1), new First(row.getInt(2), row.getLong(3)));
        });
    return firsts;
  }

  /// For the rows that were there before, gives from when on their events hang together with the
  /// news.
  private Map<ClientDay, Long> upsert(SiteId site, List<Seen> news) {
    var storedFrom = new HashMap<ClientDay, Long>();
    statement(UPSERT, site, news.stream().map(Seen::at).toList())
        .param("firsts", news.stream().mapToLong(Seen::firstMicros).toArray())
        .param("lasts", news.stream().mapToLong(Seen::lastMicros).toArray())
        .param("masks", news.stream().mapToLong(Seen::sessionMask).toArray())
        .query(row -> {
          if (row.getLong("tail_micros") <= row.getLong("last_micros")) {
            storedFrom.put(
                new ClientDay(row.getLong(1), row.getInt(2)), row.getLong("tail_micros"));
          }
        });
    return storedFrom;
  }

  private List<ClientDay> linkedTo(SiteId site, List<ClientDay> asked) {
    return statement(LINKED, site, asked)
        .query((row, _) -> new ClientDay(row.getLong(1), row.getInt(2)))
        .list();
  }

  private JdbcClient.StatementSpec statement(String sql, SiteId site, List<ClientDay> days) {
    return jdbc.sql(sql)
        .param("site", site.value())
        .param("clients", days.stream().mapToLong(ClientDay::client).toArray())
        .param("days", days.stream().mapToInt(ClientDay::day).toArray())
        .param("silence", Sessions.SILENCE_MICROS);
  }
}
