package dev.waymark.aggregator.counting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.typeahead.text.Query;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.state.KeyValueStore;
import org.jspecify.annotations.Nullable;

/// The scores of qualified queries, and the buffer that spares the shards an update per search.
final class Scores {
  private static final Store<SiteQuery, Score> SCORES =
      new Store<>("scores", Store.SITE_QUERIES, Store.SCORES, true);

  /// How much each query has gained since it was last published. It is a store, not a plain map, so
  /// that a crash cannot leave a score unpublished.
  private static final Store<SiteQuery, Double> UNPUBLISHED =
      new Store<>("unpublished", Store.SITE_QUERIES, Serdes.Double(), false);

  static final List<Store<?, ?>> STORES = List.of(SCORES, UNPUBLISHED);
  static final Output<SiteQuery, Score> OUTPUT =
      new Output<>(
          QueryTopics.SCORES,
          Store.SITE_QUERIES,
          Store.SCORES,
          key -> Buckets.of(key.site(), key.query()));

  private final ProcessorContext<Object, @Nullable Object> context;
  private final KeyValueStore<SiteQuery, Score> scores;
  private final KeyValueStore<SiteQuery, Double> unpublished;
  private final double threshold;
  private final Counter published;

  Scores(
      ProcessorContext<Object, @Nullable Object> context,
      CountingRules rules,
      MeterRegistry meters) {
    this.context = context;
    scores = SCORES.in(context);
    unpublished = UNPUBLISHED.in(context);
    threshold = rules.publishThreshold();
    published = meters.counter("waymark.aggregator.published");
  }

  Optional<Score> of(SiteQuery key) {
    return Optional.ofNullable(scores.get(key));
  }

  /// Some of a site's scores in the order of their keys: the first, or those that follow `after`.
  List<KeyValue<SiteQuery, Score>> page(SiteId site, @Nullable Query after, int limit) {
    // No query is empty or holds a zero byte, so neither bound is a key.
    byte[] start = after == null ? new byte[0] : (after.text() + '\0').getBytes(UTF_8);
    return Store.drain(
        scores.range(bound(site, start), bound(new SiteId(site.value() + 1), new byte[0])), limit);
  }

  private static SiteQuery bound(SiteId site, byte[] text) {
    return new SiteQuery(site, Query.stored(text, 0, text.length));
  }

  /// Stores a score that grew by `gain`. It is published now if enough has built up, else soon.
  void raise(SiteQuery key, Score score, double gain) {
    scores.put(key, score);
    double waiting = requireNonNullElse(unpublished.get(key), 0.0) + gain;
    if (waiting >= threshold) {
      publish(key, score);
    } else {
      unpublished.put(key, waiting);
    }
  }

  /// Stores and publishes a score, or with null, its deletion.
  void replace(SiteQuery key, @Nullable Score score) {
    scores.put(key, score);
    publish(key, score);
  }

  boolean hasUnpublished() {
    return !Store.drain(unpublished.all(), 1).isEmpty();
  }

  void publishAll() {
    Store.drain(unpublished.all(), Integer.MAX_VALUE)
        .forEach(entry -> publish(entry.key, scores.get(entry.key)));
  }

  /// See [DeletedSites.Holder].
  boolean erase(SiteId site, int limit) {
    List<SiteQuery> keys = Store.keysOf(site, scores, limit);
    keys.forEach(key -> replace(key, null));
    return keys.size() < limit;
  }

  private void publish(SiteQuery key, @Nullable Score score) {
    if (unpublished.get(key) != null) {
      unpublished.put(key, null);
    }
    OUTPUT.send(context, key, score);
    published.increment();
  }
}
