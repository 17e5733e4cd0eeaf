package dev.waymark.analytics.building;

import static java.util.stream.Collectors.toMap;

import dev.waymark.analytics.cubes.Attribute;
import dev.waymark.analytics.cubes.Cube;
import dev.waymark.analytics.cubes.CubeCounter;
import dev.waymark.analytics.cubes.Measure;
import dev.waymark.analytics.cubes.Parts;
import dev.waymark.analytics.duckdb.Sql;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.analytics.store.Catalog;
import dev.waymark.analytics.store.Day;
import dev.waymark.analytics.store.EventFiles;
import dev.waymark.analytics.store.Facts;
import dev.waymark.analytics.store.Layer;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/// Writes a day's next version. It shows when the caller's transaction commits.
@Component
@InRole("build")
final class Publisher {
  /// A layer absorbs the one below, unless that is over twice as large and more than small.
  private static final int GROWTH = 2;

  private static final int SMALL_ROWS = 5_000;

  /// A day of more events is not counted again just for its landing pages.
  private static final int CHEAP_DAY = 100_000;

  private static final Attribute LANDING_PAGE = Attribute.named("landingPage").orElseThrow();

  /// What has changed on a day.
  ///
  /// @param facts those that are new or have changed
  /// @param difference the same with a `sign` of 1, and what they were with one of -1
  /// @param added how many of them are new events
  record Update(
      String facts,
      long rows,
      String difference,
      long added,
      boolean retracts,
      boolean landsElsewhere) {}

  private final EventFiles files;
  private final Catalog catalog;
  private final Facts stored;
  private final Parts parts;
  private final Clock clock;
  private final MeterRegistry meters;

  Publisher(
      EventFiles files,
      Catalog catalog,
      Facts stored,
      Parts parts,
      Clock clock,
      MeterRegistry meters) {
    this.files = files;
    this.catalog = catalog;
    this.stored = stored;
    this.parts = parts;
    this.clock = clock;
    this.meters = meters;
  }

  /// Adds a layer. If a sketch would have to forget, that layer replaces all. But a session's first
  /// page view often follows some other event, so for that a large day does without its cubes of
  /// landing pages, until it is next merged.
  void update(Job job, Day day, Update update) {
    List<Layer> layers = day.layers();
    int kept =
        update.retracts || (update.landsElsewhere && day.events() <= CHEAP_DAY) ? 0 : layers.size();
    for (long size = update.rows;
        kept > 0 && layers.get(kept - 1).rows() <= Math.max(GROWTH * size, SMALL_ROWS); ) {
      size += layers.get(--kept).rows();
    }
    var absorbed = new Day(day.number(), layers.subList(kept, layers.size()));
    String facts =
        absorbed.layers().isEmpty()
            ? update.facts
            : Facts.union(
                List.of(
                    update.facts,
                    Facts.without(stored.of(job.id(), List.of(absorbed)), update.facts, "id")));
    long rows = update.rows + absorbed.layers().stream().mapToLong(Layer::rows).sum();
    Set<String> keyEvents = absorbed.isBuiltFor(job.keyEvents()) ? job.keyEvents() : null;
    if (kept == 0) {
      replace(job, day, facts, rows, keyEvents);
      return;
    }

    List<Cube> counted =
        job.cubes().stream()
            .filter(cube -> day.rowsOf(cube.name()).isPresent())
            .filter(cube -> !(update.landsElsewhere && cube.attributes().contains(LANDING_PAGE)))
            .toList();
    var counter = new CubeCounter(counted);
    counter.count(job.workspace(), update.difference);
    for (Cube cube : counted) {
      parts
          .read(cube, absorbed.layers(), Set.copyOf(Measure.ALL))
          .values()
          .forEach(part -> counter.absorb(cube, part));
    }

    Layer layer =
        store(job, write(job, facts, rows), day.events() + update.added, keyEvents, counter);
    Map<String, Integer> leftOut =
        job.cubes().stream()
            .filter(cube -> day.knows(cube.name()) && !counted.contains(cube))
            .collect(toMap(Cube::name, _ -> Layer.LEFT_OUT));
    catalog.retire(absorbed.layers());
    catalog.add(job.id(), day.number(), layer.withCubes(leftOut));
    meters.counter("waymark.analytics.layers", "kind", "partial").increment();
  }

  /// Makes some facts all that the day has.
  ///
  /// @param rows about how many they are
  /// @param keyEvents see [Layer#keyEvents]
  void replace(Job job, Day day, String facts, long rows, @Nullable Set<String> keyEvents) {
    Workspace.Written written = write(job, facts, rows);
    catalog.retire(day.layers());
    if (written.rows() > 0) {
      CubeCounter counter = count(job, job.cubes(), Sql.files(List.of(written.file())));
      catalog.add(job.id(), day.number(), store(job, written, written.rows(), keyEvents, counter));
    }
    meters.counter("waymark.analytics.layers", "kind", "whole").increment();
  }

  /// Counts the cubes that the day lacks. Parts add up, so all can go in one layer's.
  void addCubes(Job job, Day day) {
    List<Cube> missing = job.cubes().stream().filter(cube -> !day.knows(cube.name())).toList();
    if (missing.stream()
        .anyMatch(cube ->
            day.layers().stream().anyMatch(layer -> layer.cubes().containsKey(cube.name())))) {
      // It was forgotten for a while and has been learned again, and parts never change.
      merge(job, day, stored.of(job.id(), List.of(day)));
      return;
    }
    Layer bottom = day.layers().getFirst();
    catalog.revise(
        bottom.withCubes(
            parts.write(bottom.file(), count(job, missing, stored.of(job.id(), List.of(day))))));
    Map<String, Integer> empty = missing.stream().collect(toMap(Cube::name, _ -> 0));
    day.layers().stream().skip(1).forEach(layer -> catalog.revise(layer.withCubes(empty)));
  }

  /// Like [#replace], for facts that were taken from the day as they are.
  void merge(Job job, Day day, String facts) {
    replace(
        job, day, facts, day.events(), day.isBuiltFor(job.keyEvents()) ? job.keyEvents() : null);
  }

  /// DuckDB can spill a large join or a large sort to disk, but runs out of memory doing both at
  /// once.
  private static Workspace.Written write(Job job, String facts, long rows) {
    String unsorted =
        rows <= Reworking.SMALL
            ? facts
            : Sql.files(List.of(job.workspace().writeParquet("from " + facts, "").file()));
    return job.workspace().writeParquet("from " + unsorted, "order by client_key, micros, id");
  }

  private static CubeCounter count(Job job, List<Cube> cubes, String facts) {
    var counter = new CubeCounter(cubes);
    counter.count(job.workspace(), "(select 1 as sign, * from " + facts + ")");
    return counter;
  }

  private Layer store(
      Job job,
      Workspace.Written facts,
      long dayEvents,
      @Nullable Set<String> keyEvents,
      CubeCounter counter) {
    long file = files.draft(job.id());
    files.put(job.id(), file, facts.file());
    String rows = Sql.files(List.of(facts.file()));
    long lastMicros =
        job.workspace().list("select max(micros) from " + rows, row -> row.getLong(1)).getFirst();
    List<String> currencies =
        job.workspace()
            .list(
                "select distinct currency from "
                    + rows
                    + " where not repeat and (value is not null or (sale <> 0 and items is not null))",
                row -> row.getString(1));
    return new Layer(
        file,
        facts.rows(),
        lastMicros,
        dayEvents,
        keyEvents,
        Set.copyOf(currencies),
        parts.write(file, counter),
        clock.instant());
  }
}
