package dev.waymark.aggregator.counting;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.aggregator.counting.Reports.Report;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/// Keeps each site within its capacity, by evicting its lowest scores.
///
/// Partitions hold very unequal shares of a site, so none can judge alone. Below capacity each only
/// counts its queries, and [Reports] the number. While the numbers add up to over 101% of the
/// capacity, each sweeps its share again and again: it evicts what is below the cut, and reports a
/// [Census] of the rest. The cut is a standing that, by all censuses together, a full capacity of
/// queries reach.
///
/// That needs no leader and no agreement on time. Scores only rise, so an old or missing census
/// makes the cut too low, never too high: **a query is evicted only if a full capacity of its
/// site's queries have been seen above it.** A census is off by under 0.4%, so the sweeps come to
/// an end.
final class Capacity {
  /// Keeps one step far shorter than a transaction may last, and lets commands through in between.
  private static final int QUERIES_PER_STEP = 20_000;

  /// How many times its own length a step is followed by rest, so that all partitions together take
  /// at most half of a thread. Without rest, a step would always be due, and Kafka Streams would
  /// let only one command through between two of them.
  private static final int REST_FACTOR = 2 * QueryTopics.COMMANDS.partitions() - 1;

  private static final Store<SiteId, Long> SIZES =
      new Store<>("sizes", Store.SITES, Serdes.Long(), false);

  static final List<Store<?, ?>> STORES = List.of(SIZES);

  /// A pass over one site's scores, which has got as far as `after`.
  private record Sweep(SiteId site, Standing cut, Census.Taker survivors, @Nullable Query after) {}

  private final KeyValueStore<SiteId, Long> sizes;
  private final Reports reports;
  private final Scores scores;
  private final Consumer<SiteQuery> evict;
  private final long capacity;
  private final Clock clock;
  private final Counter evicted;
  private final DistributionSummary fill;

  // A restart loses these, and only has to sweep again.
  private final Set<SiteId> unreported = new HashSet<>();
  private final Map<SiteId, Census> censuses = new HashMap<>();
  private final SequencedMap<SiteId, Sweep> sweeps = new LinkedHashMap<>();
  private Instant restUntil = Instant.MIN;

  /// @param evict removes a query wherever it is held
  Capacity(
      ProcessorContext<Object, @Nullable Object> context,
      Scores scores,
      Consumer<SiteQuery> evict,
      CountingRules rules,
      Clock clock,
      MeterRegistry meters) {
    this.clock = clock;
    sizes = SIZES.in(context);
    reports = new Reports(context);
    this.scores = scores;
    this.evict = evict;
    capacity = rules.capacity();
    evicted = meters.counter("waymark.aggregator.evicted");
    fill =
        DistributionSummary.builder("waymark.aggregator.fill")
            .description("A site's queries as a share of its capacity")
            .register(meters);
    Store.drain(sizes.all(), Integer.MAX_VALUE).forEach(size -> unreported.add(size.key));
  }

  /// Notes that a site has gained or lost queries.
  void resize(SiteId site, long change) {
    if (change != 0) {
      sizes.put(site, requireNonNullElse(sizes.get(site), 0L) + change);
      unreported.add(site);
    }
  }

  /// Whether [#review] or [#sweepSome] has anything to do, which other partitions' reports can
  /// bring about.
  boolean hasWork() {
    return !unreported.isEmpty()
        || !sweeps.isEmpty()
        || !censuses.isEmpty()
        || reports.bySite().values().stream().anyMatch(shares -> isOver(measure(shares)));
  }

  /// A site's size, which it also records as a metric.
  private long measure(List<Report> shares) {
    long size = shares.stream().mapToLong(Report::size).sum();
    fill.record((double) size / capacity);
    return size;
  }

  private boolean isOver(long size) {
    return size - capacity > capacity / 100;
  }

  /// Plans a sweep for each site that is too large, and reports what has changed.
  void review() {
    reports.bySite().forEach(this::review);
    for (SiteId site : unreported) {
      reports.send(site, new Report(sizes.get(site), censuses.getOrDefault(site, Census.NONE)));
    }
    unreported.clear();
  }

  private void review(SiteId site, List<Report> shares) {
    if (!isOver(measure(shares))) {
      // Deletions would make it claim too much by the time it is next needed.
      if (censuses.remove(site) != null) {
        unreported.add(site);
      }
    } else if (sizes.get(site) != null && hasComeThrough(censuses.get(site), shares)) {
      sweeps.computeIfAbsent(
          site,
          _ ->
              new Sweep(
                  site,
                  Census.reachedBy(capacity, shares.stream().map(Report::census)),
                  new Census.Taker(),
                  null));
    }
  }

  /// Sweeping again before then would use a cut that knows no more than the last one.
  private static boolean hasComeThrough(@Nullable Census own, List<Report> shares) {
    return own == null || shares.stream().map(Report::census).anyMatch(own::equals);
  }

  /// Takes the oldest sweep a step further. Only that one holds any memory.
  void sweepSome() {
    Instant start = clock.instant();
    if (!sweeps.isEmpty() && !start.isBefore(restUntil)) {
      advance(sweeps.firstEntry().getValue());
      Instant end = clock.instant();
      restUntil = end.plus(Duration.between(start, end).multipliedBy(REST_FACTOR));
    }
  }

  private void advance(Sweep sweep) {
    SiteId site = sweep.site();
    List<KeyValue<SiteQuery, Score>> page = scores.page(site, sweep.after(), QUERIES_PER_STEP);
    int lost = 0;
    for (KeyValue<SiteQuery, Score> entry : page) {
      Standing standing = Standing.of(entry.key.query(), entry.value);
      if (standing.compareTo(sweep.cut()) < 0) {
        evict.accept(entry.key);
        lost++;
      } else {
        sweep.survivors().add(standing);
      }
    }
    resize(site, -lost);
    evicted.increment(lost);
    if (page.size() == QUERIES_PER_STEP) {
      sweeps.put(site, new Sweep(site, sweep.cut(), sweep.survivors(), page.getLast().key.query()));
    } else {
      sweeps.remove(site);
      censuses.put(site, sweep.survivors().finish());
      unreported.add(site);
    }
  }

  /// See [DeletedSites.Holder].
  boolean erase(SiteId site) {
    unreported.remove(site);
    censuses.remove(site);
    sweeps.remove(site);
    if (sizes.delete(site) != null) {
      reports.send(site, null);
    }
    return true;
  }
}
