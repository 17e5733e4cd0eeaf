package dev.waymark.analytics.building;

import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.analytics.store.EventFiles;
import dev.waymark.analytics.store.Facts;
import dev.waymark.analytics.store.Inbox;
import dev.waymark.common.web.roles.InRole;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import org.springframework.stereotype.Component;

/// Which events of the inbox may be built ahead of the erasures that came before them. An erasure
/// rewrites whole days, so a site whose events and erasures alternate would fall behind for good if
/// each waited for the other.
@Component
@InRole("build")
final class Overtaking {

  private static final int MAX_FILES_READ = 200;

  private record Sighting(long file, long client) {}

  private final EventFiles files;

  Overtaking(EventFiles files) {
    this.files = files;
  }

  /// The arrivals up to the first that has a client whom an earlier entry erases.
  List<Inbox.Arrival> arrivalsIn(List<Inbox.Entry> waiting, Job job) {
    List<Inbox.Entry> behind =
        waiting.stream().dropWhile(Inbox.Arrival.class::isInstance).limit(MAX_FILES_READ).toList();
    List<Sighting> sightings = sightingsIn(behind, job);
    long lastRead = behind.isEmpty() ? Long.MAX_VALUE : behind.getLast().id();

    var arrivals = new ArrayList<Inbox.Arrival>();
    var barredFiles = new HashSet<Long>();
    for (Inbox.Entry entry : waiting) {
      switch (entry) {
        case Inbox.Erasure erasure ->
            sightings.stream()
                .filter(seen -> seen.client == erasure.client())
                .forEach(seen -> barredFiles.add(seen.file));
        case Inbox.Arrival arrival
            when arrival.id() > lastRead || barredFiles.contains(arrival.file()) -> {
          return arrivals;
        }
        case Inbox.Arrival arrival -> arrivals.add(arrival);
      }
    }
    return arrivals;
  }

  private List<Sighting> sightingsIn(List<Inbox.Entry> entries, Job job) {
    var clients = new ArrayList<Long>();
    var contents = new HashMap<Long, String>();
    for (Inbox.Entry entry : entries) {
      switch (entry) {
        case Inbox.Erasure erasure -> clients.add(erasure.client());
        case Inbox.Arrival arrival ->
            contents.computeIfAbsent(
                arrival.file(),
                file ->
                    "(select %d::bigint as file, client_key from %s)"
                        .formatted(file, Sql.files(List.of(files.pathOf(job.id(), file)))));
      }
    }
    return contents.isEmpty()
        ? List.of()
        : job.workspace()
            .list(
                "select distinct file, client_key from %s where list_contains(%s::bigint[], client_key)"
                    .formatted(Facts.union(List.copyOf(contents.values())), clients),
                row -> new Sighting(row.getLong(1), row.getLong(2)));
  }
}
