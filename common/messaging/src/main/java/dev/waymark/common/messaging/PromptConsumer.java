package dev.waymark.common.messaging;

import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/// A consumer whose position is kept by its user. It has nothing to commit, and so closes at once,
/// where Kafka's own would wait for its last fetch to come back.
public class PromptConsumer extends KafkaConsumer<byte[], byte[]> {

  public PromptConsumer(Map<String, Object> settings) {
    super(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
  }

  @Override
  public void close() {
    close(CloseOptions.timeout(Duration.ZERO));
  }

  @Override
  public void close(CloseOptions options) {
    super.close(options.withTimeout(Duration.ZERO));
  }
}
