package dev.waymark.aggregator.counting;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.waymark.common.hashing.StableHash;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.records.Trend;
import dev.waymark.common.typeahead.scoring.Score;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.apache.kafka.streams.state.KeyValueStore;

/// Watches qualified queries for a [Surge], and puts those that have one on the [TrendLists].
final class Trending {
  /// How long a query stays listed after the last search that found it surging.
  private static final Duration LIFETIME = Duration.ofHours(1);

  /// A day's log is imported on the next, so it stays listed to the end of that.
  private static final int DAYS_LISTED = 2;

  private static final int MAX_PACES = 20_000;

  /// A file is never taken to cover less than this, though it is dated today and comes at midnight.
  private static final Duration LEAST_COVERED = Duration.ofHours(1);

  /// Since when a site has been counted, in days since 1970: at all, and by imports.
  private record History(double since, int firstImportedDay) {
    static final History NONE = new History(Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  private static final Store<SiteId, History> HISTORIES =
      new Store<>(
          "histories",
          Store.SITES,
          Store.serde(
              (history, out) -> out.putDouble(history.since()).putInt(history.firstImportedDay()),
              in -> new History(in.getDouble(), in.getInt())),
          false);

  static final List<Store<?, ?>> STORES = List.of(HISTORIES);

  private final KeyValueStore<SiteId, History> histories;
  private final TrendLists lists;
  private final Clock clock;

  /// By a hash of the query, least recently searched first. They are in memory only, as they hold
  /// clients' hashes. Losing one makes its searches pass for usual ones, which invents no trend.
  private final SequencedMap<Long, Pace> paces = new LinkedHashMap<>();

  Trending(ProcessingContext context, TrendLists lists, Clock clock) {
    histories = HISTORIES.in(context);
    this.lists = lists;
    this.clock = clock;
  }

  /// @param score includes the search
  void searched(Command.Search search, Score score) {
    var key = new SiteQuery(search.site(), search.query());
    double since =
        extend(key.site(), Pace.daysBetween(Instant.EPOCH, search.time()), Integer.MAX_VALUE)
            .since();
    long hash = hashOf(key);
    Pace pace = requireNonNullElseGet(paces.get(hash), Pace::new);
    paces.putLast(hash, pace);
    if (paces.size() > MAX_PACES) {
      paces.pollFirstEntry();
    }
    double strength = pace.add(search) ? Surge.ofPace(pace, score, since, search.time()) : 0;
    if (strength > 0) {
      lists.renew(key, new Trend(strength, search.time().plus(LIFETIME)));
    }
  }

  void importsCover(SiteId site, int firstDay) {
    double latest = Pace.daysBetween(Instant.EPOCH, clock.instant().minus(LEAST_COVERED));
    extend(site, Math.min(firstDay, latest), firstDay);
  }

  /// Judges the query afresh, since an import may also add to its past. A site's first imported day
  /// is only a baseline: it often holds the totals of years.
  void imported(SiteQuery key, Score score) {
    History history = historyOf(key.site());
    Instant until = Instant.EPOCH.plus(Duration.ofDays(score.day() + (long) DAYS_LISTED));
    double strength =
        history.firstImportedDay() < score.day() && until.isAfter(clock.instant())
            ? Surge.ofLastDay(score, history.since())
            : 0;
    if (strength > 0) {
      lists.put(key, new Trend(strength, until));
    } else {
      lists.remove(key);
    }
  }

  void forget(SiteQuery key) {
    paces.remove(hashOf(key));
    lists.remove(key);
  }

  /// See [DeletedSites.Holder].
  boolean erase(SiteId site) {
    histories.put(site, null);
    lists.erase(site);
    return true;
  }

  private History extend(SiteId site, double time, int importedDay) {
    History known = historyOf(site);
    var extended =
        new History(Math.min(known.since(), time), Math.min(known.firstImportedDay(), importedDay));
    if (!extended.equals(known)) {
      histories.put(site, extended);
    }
    return extended;
  }

  private History historyOf(SiteId site) {
    return requireNonNullElse(histories.get(site), History.NONE);
  }

  private static long hashOf(SiteQuery key) {
    byte[] bytes = key.encode();
    return StableHash.of(0, bytes, bytes.length);
  }
}
