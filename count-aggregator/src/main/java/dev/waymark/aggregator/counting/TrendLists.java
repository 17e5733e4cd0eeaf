package dev.waymark.aggregator.counting;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.records.Trend;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/// This partition's share of each site's trending list. Every change is stored and published in one
/// step, and readers merge the shares.
final class TrendLists {
  /// Per site. It is far more than the ten that are shown, since a blocklist may hide some.
  static final int CAPACITY = 200;

  /// A surge is thousands of searches, and need not be published anew for each.
  private static final double NOTABLE_CHANGE = 0.05;

  private static final Duration NOTABLE_EXTENSION = Duration.ofMinutes(1);

  private static final Serde<Trend> VALUES = Store.serde(Trend::writeTo, Trend::readFrom);
  private static final Store<SiteQuery, Trend> TRENDS =
      new Store<>("trends", Store.SITE_QUERIES, VALUES, false);

  static final List<Store<?, ?>> STORES = List.of(TRENDS);
  static final Output<SiteQuery, Trend> OUTPUT =
      new Output<>(QueryTopics.TRENDS, Store.SITE_QUERIES, VALUES, _ -> 0);

  private record Listed(SiteQuery key, Trend trend) {
    static final Comparator<Listed> WEAKEST_FIRST =
        Comparator.<Listed>comparingDouble(listed -> listed.trend().strength())
            .thenComparing(listed -> listed.key().query().text(), Comparator.reverseOrder());
  }

  private final ProcessorContext<Object, @Nullable Object> context;
  private final KeyValueStore<SiteQuery, Trend> stored;
  private final Counter crowdedOut;

  // Two views of the store, which every imported row would otherwise have to ask.
  private final Map<SiteQuery, Listed> byKey = new HashMap<>();
  private final Map<SiteId, NavigableSet<Listed>> bySite = new HashMap<>();

  TrendLists(ProcessorContext<Object, @Nullable Object> context, MeterRegistry meters) {
    this.context = context;
    stored = TRENDS.in(context);
    crowdedOut = meters.counter("waymark.aggregator.trends.crowded.out");
    Store.drain(stored.all(), Integer.MAX_VALUE)
        .forEach(entry -> index(new Listed(entry.key, entry.value)));
  }

  /// Like [#put], but never shortens a listing, or weakens one that outlasts this.
  void renew(SiteQuery key, Trend trend) {
    Listed listed = byKey.get(key);
    if (listed == null) {
      put(key, trend);
      return;
    }
    Trend old = listed.trend();
    Trend next =
        old.lastsBeyond(trend.until())
            ? new Trend(Math.max(old.strength(), trend.strength()), old.until())
            : trend;
    if (Math.abs(next.strength() / old.strength() - 1) > NOTABLE_CHANGE
        || next.lastsBeyond(old.until().plus(NOTABLE_EXTENSION))) {
      put(key, next);
    }
  }

  /// In a full list, the weakest gives way.
  void put(SiteQuery key, Trend trend) {
    var listed = new Listed(key, trend);
    NavigableSet<Listed> list = listOf(key.site());
    if (!unindex(key) && list.size() == CAPACITY) {
      crowdedOut.increment();
      if (list.lower(listed) == null) {
        return;
      }
      remove(list.getFirst().key());
    }
    index(listed);
    write(key, trend);
  }

  void remove(SiteQuery key) {
    if (unindex(key)) {
      write(key, null);
    }
  }

  void expire(Instant now) {
    byKey.values().stream()
        .filter(listed -> !listed.trend().lastsBeyond(now))
        .map(Listed::key)
        .toList()
        .forEach(this::remove);
  }

  void erase(SiteId site) {
    listOf(site).stream().map(Listed::key).toList().forEach(this::remove);
    bySite.remove(site);
  }

  private void write(SiteQuery key, @Nullable Trend trend) {
    stored.put(key, trend);
    OUTPUT.send(context, key, trend);
  }

  private void index(Listed listed) {
    byKey.put(listed.key(), listed);
    listOf(listed.key().site()).add(listed);
  }

  private boolean unindex(SiteQuery key) {
    Listed listed = byKey.remove(key);
    return listed != null && listOf(key.site()).remove(listed);
  }

  private NavigableSet<Listed> listOf(SiteId site) {
    return bySite.computeIfAbsent(site, _ -> new TreeSet<>(Listed.WEAKEST_FIRST));
  }
}
