package dev.waymark.aggregator.counting;

import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.SiteQuery;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.processor.api.ProcessingContext;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.StoreBuilder;
import org.apache.kafka.streams.state.Stores;

/// A state store's name and types. Every store has a changelog, written in the same transaction as
/// the scores, so its name and encoding are part of the stored format.
record Store<K, V>(String name, Serde<K> keys, Serde<V> values, boolean onDisk) {
  private static final int MAX_ENCODED_BYTES = 64 + Query.MAX_BYTES;

  static final Serde<SiteQuery> SITE_QUERIES =
      Serdes.serdeFrom((_, key) -> key.encode(), (_, bytes) -> SiteQuery.decode(bytes));
  static final Serde<SiteId> SITES =
      serde((site, out) -> out.putInt(site.value()), in -> new SiteId(in.getInt()));
  static final Serde<Score> SCORES = serde(Score::writeTo, Score::readFrom);

  static <T> Serde<T> serde(BiConsumer<T, ByteBuffer> write, Function<ByteBuffer, T> read) {
    return serde(_ -> MAX_ENCODED_BYTES, write, read);
  }

  static <T> Serde<T> serde(
      ToIntFunction<T> maxBytes, BiConsumer<T, ByteBuffer> write, Function<ByteBuffer, T> read) {
    return Serdes.serdeFrom(
        (_, value) -> {
          if (value == null) {
            return null;
          }
          ByteBuffer buffer = ByteBuffer.allocate(maxBytes.applyAsInt(value));
          write.accept(value, buffer);
          return Arrays.copyOf(buffer.array(), buffer.position());
        },
        (_, bytes) -> bytes == null ? null : read.apply(ByteBuffer.wrap(bytes)));
  }

  /// Copies the first entries and closes the iterator, so that the store can then be changed.
  static <K, V> List<KeyValue<K, V>> drain(KeyValueIterator<K, V> entries, int limit) {
    try (entries) {
      var first = new ArrayList<KeyValue<K, V>>();
      while (first.size() < limit && entries.hasNext()) {
        first.add(entries.next());
      }
      return first;
    }
  }

  /// The first keys of one site, in a store whose keys begin with the site.
  static <K> List<K> keysOf(SiteId site, KeyValueStore<K, ?> store, int limit) {
    return drain(store.prefixScan(site, SITES.serializer()), limit).stream()
        .map(entry -> entry.key)
        .toList();
  }

  StoreBuilder<?> builder() {
    var supplier =
        onDisk ? Stores.persistentKeyValueStore(name) : Stores.inMemoryKeyValueStore(name);
    return Stores.keyValueStoreBuilder(supplier, keys, values);
  }

  KeyValueStore<K, V> in(ProcessingContext context) {
    return context.getStateStore(name);
  }
}
