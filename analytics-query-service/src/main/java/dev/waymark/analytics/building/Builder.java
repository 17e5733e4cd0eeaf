package dev.waymark.analytics.building;

import static java.util.stream.Collectors.groupingBy;

import dev.waymark.analytics.cubes.Cube;
import dev.waymark.analytics.cubes.Learning;
import dev.waymark.analytics.duckdb.Engine;
import dev.waymark.analytics.duckdb.Engines;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.analytics.store.Catalog;
import dev.waymark.analytics.store.Day;
import dev.waymark.analytics.store.Facts;
import dev.waymark.analytics.store.Inbox;
import dev.waymark.analytics.store.Layer;
import dev.waymark.analytics.store.Snapshot;
import dev.waymark.common.database.Deletions;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Decides what a site needs next, and does that one thing.
@Component
@InRole("build")
final class Builder {
  private static final int MAX_DAYS_AT_ONCE = 100;
  private static final int MAX_FILES_AT_ONCE = 200;

  /// How long a day must go unchanged before its layers are merged into one.
  private static final Duration SETTLING_TIME = Duration.ofHours(1);

  private final Engine engine;
  private final Directory directory;
  private final JdbcClient jdbc;
  private final Inbox inbox;
  private final Catalog catalog;
  private final Facts stored;
  private final Learning learning;
  private final ClientDays clientDays;
  private final Sales sales;
  private final Overtaking overtaking;
  private final Reworking reworking;
  private final Publisher publisher;
  private final Clock clock;
  private final MeterRegistry meters;

  Builder(
      @Qualifier(Engines.WRITING) Engine engine,
      Directory directory,
      JdbcClient jdbc,
      Inbox inbox,
      Catalog catalog,
      Facts stored,
      Learning learning,
      ClientDays clientDays,
      Sales sales,
      Overtaking overtaking,
      Reworking reworking,
      Publisher publisher,
      Clock clock,
      MeterRegistry meters) {
    this.engine = engine;
    this.directory = directory;
    this.jdbc = jdbc;
    this.inbox = inbox;
    this.catalog = catalog;
    this.stored = stored;
    this.learning = learning;
    this.clientDays = clientDays;
    this.sales = sales;
    this.overtaking = overtaking;
    this.reworking = reworking;
    this.publisher = publisher;
    this.clock = clock;
    this.meters = meters;
  }

  private record Task(String kind, Consumer<Job> work) {}

  /// Needs the site's lock, and says whether there was anything to do. For a site that the
  /// directory does not know, there is not.
  ///
  /// @param lastEntry the last of the inbox to consider
  /// @param tidy whether to do work that changes no report
  boolean step(SiteId id, long lastEntry, boolean tidy) {
    Site site = directory.known(id);
    if (site == null) {
      return false;
    }
    Snapshot snapshot = catalog.read(site.id());
    List<Cube> cubes = learning.cubesOf(site.id());
    Optional<Task> next =
        expiry(site, snapshot)
            .or(() -> news(inbox.waiting(site.id(), lastEntry)))
            .or(() ->
                onLatest(
                    snapshot,
                    "redo",
                    day -> !day.isBuiltFor(site.property().keyEvents()),
                    reworking::redo))
            .or(() ->
                onLatest(
                    snapshot,
                    "cubes",
                    day -> !cubes.stream().map(Cube::name).allMatch(day::knows),
                    publisher::addCubes))
            .or(() ->
                onLatest(
                    snapshot,
                    "settle",
                    day -> tidy && isSettled(day),
                    (job, day) -> publisher.merge(job, day, stored.of(job.id(), List.of(day)))));
    next.ifPresent(task ->
        meters
            .timer("waymark.analytics.builds", "kind", task.kind)
            .record(() -> {
              try (Workspace workspace = engine.open()) {
                task.work.accept(new Job(site, snapshot, cubes, workspace));
              }
            }));
    return next.isPresent();
  }

  /// Deletes what the indexes have of a site's days before some day.
  void forget(SiteId site, int beforeDay) {
    for (String table : List.of("client_day", "sale")) {
      Deletions.deleteAll(jdbc, table, "site_id = ? and day < ?", site.value(), beforeDay);
    }
  }

  private Optional<Task> expiry(Site site, Snapshot snapshot) {
    int firstKept = site.property().firstDayKept(Day.numberOf(clock.instant(), site.timeZone()));
    List<Layer> expired =
        snapshot.days().headMap(firstKept).values().stream()
            .flatMap(day -> day.layers().stream())
            .toList();
    return expired.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Task(
                "expire",
                _ -> {
                  catalog.retire(expired);
                  forget(site.id(), firstKept);
                }));
  }

  /// No erasure passes an event in the queue, nor an event the erasure of its own client.
  private Optional<Task> news(List<Inbox.Entry> waiting) {
    List<Inbox.Erasure> erasures =
        waiting.stream()
            .takeWhile(Inbox.Erasure.class::isInstance)
            .map(Inbox.Erasure.class::cast)
            .toList();
    if (!erasures.isEmpty()) {
      return Optional.of(new Task("erase", job -> erase(job, erasures)));
    }
    return waiting.isEmpty()
        ? Optional.empty()
        : Optional.of(new Task("add", job -> add(job, waiting)));
  }

  private void add(Job job, List<Inbox.Entry> waiting) {
    List<Inbox.Arrival> arrivals = earliestDays(overtaking.arrivalsIn(waiting, job));
    reworking.add(job, arrivals);
    inbox.remove(arrivals);
  }

  private void erase(Job job, List<Inbox.Erasure> erasures) {
    List<Long> clients = erasures.stream().map(Inbox.Erasure::client).toList();
    String erased = "(select unnest(%s::bigint[]) as client_key)".formatted(clients);
    sales.erase(job.id(), clients);
    clientDays.erase(job.id(), clients).stream()
        .map(job.snapshot()::day)
        .filter(day -> day.events() > 0)
        .forEach(day ->
            publisher.merge(
                job, day, Facts.without(stored.of(job.id(), List.of(day)), erased, "client_key")));
    inbox.remove(erasures);
  }

  private boolean isSettled(Day day) {
    return day.layers().size() > 1
        && day.layers().getLast().builtAt().plus(SETTLING_TIME).isBefore(clock.instant());
  }

  private static Optional<Task> onLatest(
      Snapshot snapshot, String kind, Predicate<Day> needsIt, BiConsumer<Job, Day> work) {
    return snapshot.days().reversed().values().stream()
        .filter(needsIt)
        .findFirst()
        .map(day -> new Task(kind, job -> work.accept(job, day)));
  }

  /// One day of any size, or several small ones.
  private static List<Inbox.Arrival> earliestDays(List<Inbox.Arrival> arrivals) {
    var chosen = new ArrayList<Inbox.Arrival>();
    long events = 0;
    for (List<Inbox.Arrival> day :
        arrivals.stream()
            .collect(groupingBy(Inbox.Arrival::day, TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .limit(MAX_DAYS_AT_ONCE)
            .toList()) {
      events += day.stream().mapToLong(Inbox.Arrival::events).sum();
      if (!chosen.isEmpty() && events > Reworking.SMALL) {
        break;
      }
      chosen.addAll(day);
    }
    return chosen.subList(0, Math.min(chosen.size(), MAX_FILES_AT_ONCE));
  }
}
