package dev.waymark.analytics.building;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.analytics.store.Day;
import dev.waymark.analytics.store.EventFiles;
import dev.waymark.analytics.store.Facts;
import dev.waymark.analytics.store.Inbox;
import dev.waymark.analytics.store.Layer;
import dev.waymark.common.web.roles.InRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/// Works out the sessions of some clients again, and publishes each day that this changes.
///
/// Only the stored events that hang together with the news are read. So the cost follows the new
/// events, and a session over midnight is seen whole.
@Component
@InRole("build")
final class Reworking {
  /// Up to this many events are worked on in memory, and may be of several days.
  static final int SMALL = 200_000;

  /// Up to this many clients are looked up by name, which skips most of a large file.
  private static final int MAX_LISTED_CLIENTS = 1_000;

  private record Change(int day, long rows, long added, boolean retracts, boolean landsElsewhere) {}

  private final EventFiles files;
  private final Facts stored;
  private final ClientDays clientDays;
  private final Sales sales;
  private final Publisher publisher;

  Reworking(
      EventFiles files, Facts stored, ClientDays clientDays, Sales sales, Publisher publisher) {
    this.files = files;
    this.stored = stored;
    this.clientDays = clientDays;
    this.sales = sales;
    this.publisher = publisher;
  }

  void add(Job job, List<Inbox.Arrival> arrivals) {
    Workspace workspace = job.workspace();
    long events = arrivals.stream().mapToLong(Inbox.Arrival::events).sum();
    List<String> pieces =
        arrivals.stream()
            .collect(
                groupingBy(
                    Inbox.Arrival::file,
                    Collectors.mapping(arrival -> Integer.toString(arrival.day()), joining(", "))))
            .entrySet()
            .stream()
            .map(file ->
                "(from %s where day in (%s))"
                    .formatted(
                        Sql.files(List.of(files.pathOf(job.id(), file.getKey()))), file.getValue()))
            .toList();
    workspace.execute(
        "create temp %s arrived as from %s"
            .formatted(events <= SMALL ? "table" : "view", Facts.union(pieces)));

    Set<Long> repeats = sales.enter(job.id(), workspace, "arrived");
    workspace.fill(
        "repeats",
        "id bigint",
        table -> {
          for (long id : repeats) {
            table.beginRow().append(id).endRow();
          }
        });
    rework(
            job,
            "arrived",
            events,
            "(select *, id in (from repeats) as repeat, true as may_be_first from arrived)")
        .forEach(change -> publish(job, change));
  }

  /// Works out a whole day again, for the key events that the site has now.
  void redo(Job job, Day day) {
    for (Change change : rework(job, stored.of(job.id(), List.of(day)), 0, null)) {
      if (change.day != day.number()) {
        publish(job, change);
      }
    }
    publisher.replace(
        job,
        day,
        "(from facts where day = %d)".formatted(day.number()),
        day.events(),
        job.keyEvents());
  }

  /// @param news events of the clients and days to work on
  /// @param added those events, if they are not stored yet
  private List<Change> rework(Job job, String news, long addedRows, @Nullable String added) {
    Workspace workspace = job.workspace();
    List<ClientDays.Seen> seen =
        workspace.list(ClientDays.SUMMARY.formatted(news), ClientDays.Seen::of);
    var needed = new TreeMap<Integer, List<ClientDays.Affected>>();
    workspace.fill(
        "scope",
        "client_key bigint, day integer, first_ever_micros bigint, stored_from_micros bigint",
        table ->
            clientDays.enter(
                job.id(),
                seen,
                affected -> {
                  ClientDays.ClientDay at = affected.at();
                  workspace.run(_ ->
                      table
                          .beginRow()
                          .append(at.client())
                          .append(at.day())
                          .append(affected.firstEverMicros())
                          .append(affected.storedFromMicros())
                          .endRow());
                  if (affected.storedFromMicros() != ClientDays.NONE_STORED
                      && job.snapshot().days().containsKey(at.day())) {
                    needed.computeIfAbsent(at.day(), _ -> new ArrayList<>()).add(affected);
                  }
                }));

    var events = new ArrayList<String>();
    long rows = addedRows;
    if (added != null) {
      events.add(added);
    }
    if (!needed.isEmpty()) {
      List<String> days =
          needed.entrySet().stream()
              .map(day ->
                  stored.of(
                      job.id(),
                      job.snapshot().day(day.getKey()),
                      layer -> clientsIn(layer, day.getValue())))
              .toList();
      boolean areFew = needed.values().stream().mapToLong(List::size).sum() <= SMALL / 10;
      workspace.execute(
          """
          create temp %s old as select facts.* from %s as facts join scope using (client_key, day) where micros >= stored_from_micros
          """
              .formatted(areFew ? "table" : "view", Facts.union(days)));
      events.add(Sessions.eventsOf("old"));
      rows += workspace.count("old");
    }
    workspace.execute("create temp view events as from " + Facts.union(events));
    Sessions.derive(workspace, job.keyEvents(), rows <= SMALL);
    if (needed.isEmpty()) {
      workspace.execute("create temp table old as from facts limit 0");
    }
    Sessions.compare(workspace);
    return workspace.list(
        "select day, count(*), count(*) filter (is_added), bool_or(retracts), bool_or(lands_elsewhere) from changes group by day order by day",
        row ->
            new Change(
                row.getInt(1),
                row.getLong(2),
                row.getLong(3),
                row.getBoolean(4),
                row.getBoolean(5)));
  }

  /// A layer that ends before what a client needs is not read for that client.
  private static String clientsIn(Layer layer, List<ClientDays.Affected> needed) {
    List<Long> clients =
        needed.stream()
            .filter(client -> client.storedFromMicros() <= layer.lastMicros())
            .map(client -> client.at().client())
            .limit(MAX_LISTED_CLIENTS + 1)
            .toList();
    return clients.isEmpty() || clients.size() > MAX_LISTED_CLIENTS
        ? Boolean.toString(!clients.isEmpty())
        : clients.stream()
            .map(client -> "'" + client + "'")
            .collect(joining(", ", "client_key in (", ")"));
  }

  private void publish(Job job, Change change) {
    Day day = job.snapshot().day(change.day);
    String ofDay = "(from facts where day = %d)".formatted(change.day);
    if (day.layers().isEmpty()) {
      publisher.replace(job, day, ofDay, change.rows, job.keyEvents());
      return;
    }
    String changes = "(from changes where day = %d)".formatted(change.day);
    String facts = "(from %s semi join %s using (id))".formatted(ofDay, changes);
    String difference =
        "(from (select 1 as sign, * from %s union all by name select -1 as sign, * from old) semi join %s using (id))"
            .formatted(ofDay, changes);
    publisher.update(
        job,
        day,
        new Publisher.Update(
            facts, change.rows, difference, change.added, change.retracts, change.landsElsewhere));
  }
}
