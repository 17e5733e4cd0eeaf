package dev.waymark.shortener.visits;

import dev.waymark.common.messaging.Topic;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/// The visits of one Kafka record. Its key is the source, so that a source's batches stay in order.
///
/// @param source a process that redirects; it has a new id at each start
/// @param sequence counts the source's batches from 1, and is the same when one is sent again
record VisitBatch(UUID source, long sequence, ByteBuffer visits) {
  /// Records are deleted once they are counted, and never for their age. Short segments let that
  /// reach the disk soon.
  static final Topic TOPIC =
      new Topic(
          "waymark.link-visits.v1",
          4,
          Map.of(
              "retention.ms", "-1", "segment.ms", Long.toString(Duration.ofHours(1).toMillis())));

  static VisitBatch of(ConsumerRecord<byte[], byte[]> record) {
    ByteBuffer key = ByteBuffer.wrap(record.key());
    ByteBuffer value = ByteBuffer.wrap(record.value());
    return new VisitBatch(new UUID(key.getLong(), key.getLong()), value.getLong(), value.slice());
  }

  ProducerRecord<byte[], byte[]> toRecord() {
    return new ProducerRecord<>(
        TOPIC.name(),
        ByteBuffer.allocate(2 * Long.BYTES)
            .putLong(source.getMostSignificantBits())
            .putLong(source.getLeastSignificantBits())
            .array(),
        ByteBuffer.allocate(Long.BYTES + visits.remaining())
            .putLong(sequence)
            .put(visits.duplicate())
            .array());
  }

  void forEach(Consumer<Visit> action) {
    for (ByteBuffer in = visits.duplicate(); in.hasRemaining(); ) {
      action.accept(Visit.readFrom(in));
    }
  }
}
