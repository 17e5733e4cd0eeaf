package dev.waymark.analytics.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.common.messaging.Topic;
import dev.waymark.common.site.SiteId;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.config.TopicConfig;
import tools.jackson.databind.json.JsonMapper;

/// The events of one request, as a record in Kafka. All of a site's are in one partition.
public record Hit(SiteId site, List<Event> events) {

  /// Records are deleted once they are in files, and never for their age.
  public static final Topic TOPIC =
      new Topic(
          "waymark.events.v1",
          8,
          Map.of(
              TopicConfig.RETENTION_MS_CONFIG,
              "-1",
              TopicConfig.MESSAGE_TIMESTAMP_TYPE_CONFIG,
              "LogAppendTime",
              TopicConfig.SEGMENT_MS_CONFIG,
              Long.toString(Duration.ofHours(1).toMillis())));

  public static int partitionOf(SiteId site) {
    return site.value() % TOPIC.partitions();
  }

  public static Hit decode(byte[] bytes) {
    return JsonMapper.shared().readValue(bytes, Hit.class);
  }

  public ProducerRecord<byte[], byte[]> toRecord() {
    return new ProducerRecord<>(
        TOPIC.name(),
        partitionOf(site),
        null,
        JsonMapper.shared().writeValueAsString(this).getBytes(UTF_8));
  }
}
