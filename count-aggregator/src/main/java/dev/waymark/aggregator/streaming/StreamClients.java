package dev.waymark.aggregator.streaming;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.messaging.PromptConsumer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.streams.processor.internals.DefaultKafkaClientSupplier;

/// A stream's clients: consumers that doze, and producers that can be stopped. One that commits
/// offsets of a topic that is gone tries again without end, and its stream waits for it even to
/// close.
final class StreamClients extends DefaultKafkaClientSupplier {
  /// A thread's producer takes the place of its last.
  private final Map<Object, Producer<byte[], byte[]>> producers = new ConcurrentHashMap<>();

  @Override
  public Producer<byte[], byte[]> getProducer(Map<String, Object> settings) {
    Producer<byte[], byte[]> producer = super.getProducer(settings);
    producers.put(requireNonNull(settings.get(ProducerConfig.CLIENT_ID_CONFIG)), producer);
    return producer;
  }

  @Override
  public Consumer<byte[], byte[]> getConsumer(Map<String, Object> settings) {
    return new DozingConsumer(settings);
  }

  @Override
  public Consumer<byte[], byte[]> getGlobalConsumer(Map<String, Object> settings) {
    return new DozingConsumer(settings);
  }

  @Override
  public Consumer<byte[], byte[]> getRestoreConsumer(Map<String, Object> settings) {
    return new PromptConsumer(settings);
  }

  /// The producers' open transactions never commit.
  void abandonWrites() {
    producers.values().forEach(producer -> producer.close(Duration.ZERO));
  }
}
