package dev.waymark.analytics.building;

import static java.util.stream.Collectors.joining;

import dev.waymark.analytics.cubes.Measure;
import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.analytics.events.Event;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/// Turns events into facts, by working out the sessions that they belong to.
///
/// An event that names a session is in it. Any other is in the session of the client's event
/// before, unless there is more than half an hour between them. A session that lets a whole
/// calendar day go by keeps its key, and so still counts once, but begins a new *stretch*, with a
/// source and an engagement of its own. That is why no build has to look past the next day.
final class Sessions {
  static final long SILENCE_MICROS = TimeUnit.MINUTES.toMicros(30);

  private static final long ENGAGED_MILLIS = 10_000;

  /// What a fact has that its event has not. No sketch can forget a member, so it matters which
  /// kind of column changes: any change of the first kind, or one of the second turning false,
  /// moves a member out of a row.
  private static final List<String> PLACING =
      List.of(
          "session",
          "session_source",
          "session_medium",
          "session_campaign",
          "session_channel",
          "is_new");

  private static final List<String> QUALIFYING = List.of("is_active", "is_engaged", "is_converted");
  private static final List<String> COUNTING =
      List.of("is_first", "is_key", "sale", "duration_millis");
  private static final List<String> DERIVED =
      Stream.of(PLACING, QUALIFYING, COUNTING, List.of("landing_page"))
          .flatMap(List::stream)
          .toList();

  private static final String TIMELINE =
      """
      create temp table timeline as
      with gaps as (
        select id, client_key, day, micros, session_key, micros - lag(micros) over (partition by client_key order by micros, id) as gap
        from events),
      keyed as (
        select *, last_value(coalesce(session_key, if(gap is null or gap > %d, xor(client_key, micros), null)) ignore nulls)
          over (partition by client_key order by micros, id) as session
        from gaps),
      steps as (
        select *, coalesce(day - lag(day) over in_session > 1, true) as opens, row_number() over in_session as step,
          if(lead(day) over in_session - day <= 1, lead(micros) over in_session // 1000 - micros // 1000, 0) as duration_millis
        from keyed window in_session as (partition by session order by micros, id))
      select id, session, max(if(opens, day, null)) over (partition by session order by step) as stretch, opens, step, duration_millis,
        gap is null and micros = first_ever_micros as is_earliest
      from steps join scope using (client_key, day)
      """
          .formatted(SILENCE_MICROS);

  private static final String STRETCHES =
      """
      create temp table stretches as
      select session, stretch,
        any_value(entry_source) filter (opens) as session_source,
        any_value(entry_medium) filter (opens) as session_medium,
        any_value(entry_campaign) filter (opens) as session_campaign,
        any_value(entry_channel) filter (opens) as session_channel,
        arg_min_null(path, step) filter (event_name = 'page_view') as landing_page,
        bool_or(is_first) as is_new,
        bool_or(is_key) as is_converted,
        is_converted or sum(%1$s) >= 2 or greatest(sum(%2$s), sum(%3$s)) > %4$d or coalesce(bool_or(session_engaged = '1'), false) as is_engaged,
        is_engaged or is_new or sum(%3$s) > 0 as is_active
      from steps group by session, stretch
      """
          .formatted(
              Measure.VIEWS.sql(),
              Measure.DURATION_MILLIS.sql(),
              Measure.ENGAGEMENT_MILLIS.sql(),
              ENGAGED_MILLIS);

  private Sessions() {}

  /// The events that some facts were made from.
  static String eventsOf(String facts) {
    // Once retention has deleted a client's first day, no later event may take its place.
    return "(select * exclude (%s), is_first as may_be_first from %s)"
        .formatted(String.join(", ", DERIVED), facts);
  }

  /// Makes `facts`, from `events` and from the times of the clients' first events in `scope`.
  ///
  /// @param isSmall whether they may be held in memory, which makes reading them often cheaper
  static void derive(Workspace workspace, Set<String> keyEvents, boolean isSmall) {
    workspace.execute(TIMELINE);
    workspace.execute(
        """
        create temp view steps as
        select *,
          is_earliest and may_be_first and coalesce(try_cast(ga_session_number as bigint), 1) <= 1 as is_first,
          not repeat and event_name in %s as is_key,
          (case when repeat then 0 when event_name in %s then 1 when event_name = %s then -1 else 0 end)::tinyint as sale
        from events join timeline using (id)
        """
            .formatted(Sql.list(keyEvents), Sql.list(Event.PURCHASES), Sql.quote(Event.REFUND)));
    workspace.execute(STRETCHES);
    workspace.execute(
        "create temp %s facts as select * exclude (stretch, opens, step, is_earliest, may_be_first) from steps join stretches using (session, stretch)"
            .formatted(isSmall ? "table" : "view"));
  }

  /// Makes `changes`: the `facts` that are not the same in `old`. Each says whether it `retracts` a
  /// member of some sketch, and apart from that whether it `lands_elsewhere`, which does so only in
  /// cubes of landing pages. The first takes an event out of order, the second does not.
  static void compare(Workspace workspace) {
    workspace.execute(
        """
        create temp table changes as
        select id, facts.day, old.id is null as is_added, not is_added and (%s or %s) as retracts,
          not is_added and old.landing_page is distinct from facts.landing_page as lands_elsewhere
        from facts left join old using (id) where is_added or %s
        """
            .formatted(
                differ(PLACING),
                QUALIFYING.stream()
                    .map("old.%1$s > facts.%1$s"::formatted)
                    .collect(joining(" or ")),
                differ(DERIVED)));
  }

  private static String differ(List<String> columns) {
    return columns.stream()
        .map("old.%1$s is distinct from facts.%1$s"::formatted)
        .collect(joining(" or "));
  }
}
