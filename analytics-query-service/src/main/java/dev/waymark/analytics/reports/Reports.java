package dev.waymark.analytics.reports;

import static java.util.stream.Collectors.toCollection;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.waymark.analytics.cubes.Learning;
import dev.waymark.analytics.cubes.Parts;
import dev.waymark.analytics.duckdb.Engine;
import dev.waymark.analytics.duckdb.Engines;
import dev.waymark.analytics.duckdb.Workspace;
import dev.waymark.analytics.store.Catalog;
import dev.waymark.analytics.store.Day;
import dev.waymark.analytics.store.Facts;
import dev.waymark.analytics.store.Snapshot;
import dev.waymark.common.database.Outages;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/// Answers a question: charges for it, and takes the answer from the cache or by its [Plan].
@Component
@InRole("query")
public final class Reports {
  private static final long CACHED_VALUES = 500_000;

  /// Makes a report of one kind out of a table.
  public interface Layout<T> {
    /// Small, and equal for two requests that have the same answer, given the same periods and
    /// data.
    Object identity();

    T arrange(Table table, Plan plan);

    /// About how many values a report holds.
    int sizeOf(T report);
  }

  /// A report, and what must be said of it.
  ///
  /// @param sampling for each period; empty unless the events were sampled
  /// @param provisionalDays those whose figures are still to change
  /// @param currencies in which the days' events state amounts
  public record Answer<T>(
      T report,
      Plan plan,
      long rowsRead,
      List<Table.Sampling> sampling,
      boolean cached,
      List<Integer> provisionalDays,
      Set<String> currencies,
      Quotas.Balance quota) {}

  private record Key(
      Object request,
      List<Period> periods,
      Map<String, Double> rates,
      boolean exact,
      SiteId site) {}

  /// Only the latest answer to a request is kept, since no earlier version of a day comes back.
  ///
  /// @param versions of the days: each is that of the top layer
  private record Kept(Plan plan, List<Long> versions, Result result) {}

  private record Result(Object report, int size, long rowsRead, List<Table.Sampling> sampling) {}

  private final Catalog catalog;
  private final Parts parts;
  private final Facts facts;
  private final Engine engine;
  private final Explorations explorations;
  private final Quotas quotas;
  private final Learning learning;
  private final ReportSettings settings;
  private final Clock clock;
  private final MeterRegistry meters;
  private final Cache<Key, Kept> results;
  private final Cache<SiteId, Snapshot> lastSeen = Caffeine.newBuilder().maximumSize(1_000).build();

  Reports(
      Catalog catalog,
      Parts parts,
      Facts facts,
      @Qualifier(Engines.EXPLORING) Engine engine,
      Explorations explorations,
      Quotas quotas,
      Learning learning,
      ReportSettings settings,
      Clock clock,
      MeterRegistry meters) {
    this.catalog = catalog;
    this.parts = parts;
    this.facts = facts;
    this.engine = engine;
    this.explorations = explorations;
    this.quotas = quotas;
    this.learning = learning;
    this.settings = settings;
    this.clock = clock;
    this.meters = meters;
    results =
        Caffeine.newBuilder()
            .maximumWeight(CACHED_VALUES)
            .expireAfterWrite(Duration.ofHours(1))
            .weigher((Key _, Kept kept) -> kept.result.size + kept.versions.size())
            .build();
  }

  /// Blocks until there is an answer.
  ///
  /// @param isExempt from the site's quota
  @SuppressWarnings("unchecked") // A key's request says which layout made its report.
  public <T> Answer<T> answer(Site site, Question question, Layout<T> layout, boolean isExempt) {
    Snapshot snapshot = snapshotOf(site.id());
    Plan plan = Plan.of(question, snapshot, settings);
    List<Day> days = question.daysIn(snapshot);
    var key =
        new Key(
            layout.identity(), question.periods(), question.rates(), question.exact(), site.id());
    List<Long> versions = days.stream().map(day -> day.layers().getLast().file()).toList();
    Kept kept = results.getIfPresent(key);
    Result cached =
        kept != null && kept.plan.equals(plan) && kept.versions.equals(versions)
            ? kept.result
            : null;
    int tokens = cached != null ? 1 : plan.tokens();
    Supplier<Result> work =
        () -> cached != null ? cached : compute(question, snapshot, plan, layout);
    Result result =
        isExempt
            ? work.get()
            : quotas.spend(site.id(), tokens, cached == null && plan.isHeavy(), work);
    if (cached == null && settings.resultCache()) {
      results.put(key, new Kept(plan, versions, result));
    }
    learnFrom(question, plan);
    meters
        .counter(
            "waymark.analytics.reports",
            "source",
            cached != null ? "cache" : plan instanceof Plan.FromCube ? "cube" : "raw")
        .increment();
    return new Answer<>(
        (T) result.report,
        plan,
        result.rowsRead,
        result.sampling,
        cached != null,
        provisionalDays(site, question, snapshot),
        days.stream()
            .flatMap(day -> day.layers().stream())
            .flatMap(layer -> layer.currencies().stream())
            .collect(toCollection(TreeSet::new)),
        quotas.balanceOf(site.id(), tokens));
  }

  /// While PostgreSQL is down no day gets a new version, so the last one seen serves.
  private Snapshot snapshotOf(SiteId site) {
    try {
      Snapshot snapshot = Outages.reporting(() -> catalog.read(site));
      lastSeen.put(site, snapshot);
      return snapshot;
    } catch (UnavailableException outage) {
      return Optional.ofNullable(lastSeen.getIfPresent(site)).orElseThrow(() -> outage);
    }
  }

  private <T> Result compute(Question question, Snapshot snapshot, Plan plan, Layout<T> layout) {
    Function<Source, Result> arrange =
        source -> {
          var table = new Table(question, snapshot, source);
          T report = layout.arrange(table, plan);
          return new Result(
              report,
              layout.sizeOf(report),
              table.rowsRead(),
              plan.isSampled() ? table.sampling() : List.of());
        };
    return switch (plan) {
      case Plan.FromCube from -> {
        Function<Deadline, Result> merge =
            deadline -> arrange.apply(new CubeSource(question, from.cube(), parts, deadline));
        yield plan.isHeavy()
            ? explorations.run(merge)
            : merge.apply(new Deadline(settings.timeout()));
      }
      case Plan.FromFacts raw ->
          explorations.run(deadline -> {
            try (Workspace workspace = engine.open()) {
              return arrange.apply(
                  new FactSource(question, raw.share(), facts, workspace, deadline));
            }
          });
    };
  }

  /// A report is not lost over this.
  private void learnFrom(Question question, Plan plan) {
    try {
      if (plan instanceof Plan.FromCube from) {
        learning.used(question.site(), from.cube());
      } else if (!question.exact() && question.periods().stream().allMatch(Period::isWholeDays)) {
        learning.explored(question.site(), question.attributes());
      }
    } catch (DataAccessException _) {
      meters.counter("waymark.analytics.explorations.unnoted").increment();
    }
  }

  private List<Integer> provisionalDays(Site site, Question question, Snapshot snapshot) {
    return Stream.of(
            Stream.of(Day.numberOf(clock.instant(), site.timeZone())),
            snapshot.pending().stream(),
            question.daysIn(snapshot).stream()
                .filter(day -> !day.isBuiltFor(site.property().keyEvents()))
                .map(Day::number))
        .flatMap(days -> days)
        .filter(day -> question.periods().stream().anyMatch(period -> period.has(day)))
        .distinct()
        .sorted()
        .toList();
  }
}
