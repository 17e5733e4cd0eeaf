package dev.waymark.aggregator.streaming;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.messaging.PromptConsumer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.streams.processor.internals.DefaultKafkaClientSupplier;

/// A stream's clients, which doze, and can be stopped. A producer that commits offsets of a topic
/// that is gone tries again without end, as does a consumer that cannot join its group. A stream
/// waits for either even to close.
final class StreamClients extends DefaultKafkaClientSupplier {
  /// A thread's client takes the place of its last.
  private final Map<Object, Producer<byte[], byte[]>> producers = new ConcurrentHashMap<>();

  private final Map<Object, Consumer<byte[], byte[]>> members = new ConcurrentHashMap<>();

  @Override
  public Producer<byte[], byte[]> getProducer(Map<String, Object> settings) {
    Producer<byte[], byte[]> producer = super.getProducer(settings);
    producers.put(requireNonNull(settings.get(ProducerConfig.CLIENT_ID_CONFIG)), producer);
    return producer;
  }

  @Override
  public Consumer<byte[], byte[]> getConsumer(Map<String, Object> settings) {
    var member = new DozingConsumer(settings);
    members.put(requireNonNull(settings.get(ConsumerConfig.CLIENT_ID_CONFIG)), member);
    return member;
  }

  @Override
  public Consumer<byte[], byte[]> getGlobalConsumer(Map<String, Object> settings) {
    return new DozingConsumer(settings);
  }

  @Override
  public Consumer<byte[], byte[]> getRestoreConsumer(Map<String, Object> settings) {
    return new PromptConsumer(settings);
  }

  /// The producers' open transactions never commit, and the consumers' next calls fail.
  void abandon() {
    producers.values().forEach(producer -> producer.close(Duration.ZERO));
    members.values().forEach(Consumer::wakeup);
  }
}
