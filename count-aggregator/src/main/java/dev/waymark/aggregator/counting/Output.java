package dev.waymark.aggregator.counting;

import dev.waymark.common.messaging.Topic;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.StreamPartitioner;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/// A topic that is written in the same transaction as the stores.
record Output<K, V>(Topic topic, Serde<K> keys, Serde<V> values, ToIntFunction<K> partitionOf) {
  @SuppressWarnings("removal") // A partitioner's only abstract method is deprecated in Kafka 4.4.
  void addTo(Topology topology, String parent) {
    StreamPartitioner<K, V> partitioner =
        (_, key, _, _) -> Optional.of(Set.of(partitionOf.applyAsInt(key)));
    topology.addSink(
        topic.name(), topic.name(), keys.serializer(), values.serializer(), partitioner, parent);
  }

  /// Null deletes the key.
  void send(ProcessorContext<Object, @Nullable Object> context, K key, @Nullable V value) {
    context.forward(
        new Record<Object, @Nullable Object>(key, value, context.currentSystemTimeMs()),
        topic.name());
  }
}
