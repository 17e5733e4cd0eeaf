package dev.waymark.aggregator.streaming;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.streams.processor.internals.DefaultKafkaClientSupplier;

/// Kafka's usual clients, with a way to stop the producers. One that commits offsets of a topic
/// that is gone tries again without end, and its stream waits for it even to close.
final class StreamClients extends DefaultKafkaClientSupplier {
  /// A thread's producer takes the place of its last.
  private final Map<Object, Producer<byte[], byte[]>> producers = new ConcurrentHashMap<>();

  @Override
  public Producer<byte[], byte[]> getProducer(Map<String, Object> settings) {
    Producer<byte[], byte[]> producer = super.getProducer(settings);
    producers.put(requireNonNull(settings.get(ProducerConfig.CLIENT_ID_CONFIG)), producer);
    return producer;
  }

  /// Their open transactions never commit.
  void abandonWrites() {
    producers.values().forEach(producer -> producer.close(Duration.ZERO));
  }
}
