package dev.waymark.common.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.messaging.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/// What one poll of a [Feed] brought, and how its records are written.
///
/// A record is the keys that changed, one to a line. An empty one is a heartbeat: every change that
/// was committed before its timestamp lies before it in the topic.
record Changes(long from, Position to, Set<String> keys, Optional<Heartbeat> heartbeat) {
  /// @param history a word that is new whenever the database may have gone back to an earlier
  ///   state, as in a restore or a failover. No change tells of that, so all copies must go.
  record Heartbeat(Instant time, String history) {
    ProducerRecord<byte[], byte[]> recordIn(Topic topic) {
      return new ProducerRecord<>(
          topic.name(), 0, time.toEpochMilli(), history.getBytes(UTF_8), new byte[0]);
    }
  }

  static Topic topicOf(String name) {
    String hour = Long.toString(Duration.ofHours(1).toMillis());
    return new Topic(
        "waymark." + name + "-changes.v1",
        1,
        Map.of("retention.ms", hour, "segment.ms", hour, "message.timestamp.type", "CreateTime"));
  }

  static ProducerRecord<byte[], byte[]> recordOf(Topic topic, String keys, Instant time) {
    return new ProducerRecord<>(topic.name(), 0, time.toEpochMilli(), null, keys.getBytes(UTF_8));
  }

  static Changes read(long from, Position to, Iterable<ConsumerRecord<byte[], byte[]>> records) {
    var keys = new HashSet<String>();
    Heartbeat heartbeat = null;
    for (var record : records) {
      if (record.value().length == 0) {
        heartbeat =
            new Heartbeat(
                Instant.ofEpochMilli(record.timestamp()), new String(record.key(), UTF_8));
      }
      new String(record.value(), UTF_8).lines().forEach(keys::add);
    }
    return new Changes(from, to, keys, Optional.ofNullable(heartbeat));
  }
}
