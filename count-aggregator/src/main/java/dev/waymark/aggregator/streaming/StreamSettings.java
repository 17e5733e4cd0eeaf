package dev.waymark.aggregator.streaming;

import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.typeahead.records.QueryTopics;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.streams.StreamsConfig;

/// What Kafka Streams is told. An operator may replace the values that are only put if absent.
final class StreamSettings {
  /// A store that was left for longer is read anew, since Kafka may have dropped deletions that it
  /// has not seen.
  private static final Duration MAX_STORE_AGE = QueryTopics.TOMBSTONE_RETENTION.minusDays(1);

  private StreamSettings() {}

  static StreamsConfig of(
      Kafka kafka,
      String instance,
      Path storeFolder,
      SharedStoreMemory.Budget memory,
      Duration stallTimeout) {
    Map<String, Object> all = kafka.streamSettings();
    all.put(StreamsConfig.APPLICATION_ID_CONFIG, QueryTopics.AGGREGATOR);
    all.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
    all.put(StreamsConfig.STATE_DIR_CONFIG, storeFolder.toString());
    all.put(StreamsConfig.ROCKSDB_CONFIG_SETTER_CLASS_CONFIG, SharedStoreMemory.class);
    all.put(SharedStoreMemory.BUDGET, memory);
    // Otherwise a crash would have every store wiped and read back from Kafka.
    all.putIfAbsent(StreamsConfig.TRANSACTIONAL_STATE_STORES_CONFIG, true);
    // A static member gets its partitions back at once after a crash, not after a session time-out.
    all.put(StreamsConfig.mainConsumerPrefix(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG), instance);
    all.putIfAbsent(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 200);
    // How long Kafka's time-outs are put up with, also inside a start, which nothing else can end.
    all.putIfAbsent(StreamsConfig.TASK_TIMEOUT_MS_CONFIG, stallTimeout.toMillis());
    all.putIfAbsent(
        StreamsConfig.topicPrefix(TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG),
        QueryTopics.MAX_COMPACTION_LAG.toMillis());
    all.put(
        StreamsConfig.topicPrefix(TopicConfig.DELETE_RETENTION_MS_CONFIG),
        QueryTopics.TOMBSTONE_RETENTION.toMillis());
    all.put(StreamsConfig.STATE_CLEANUP_DIR_MAX_AGE_MS_CONFIG, MAX_STORE_AGE.toMillis());
    // One command may hold thousands of rows, and what is fetched must fit in one transaction.
    all.putIfAbsent(StreamsConfig.mainConsumerPrefix(ConsumerConfig.MAX_POLL_RECORDS_CONFIG), 200);
    all.putIfAbsent(
        StreamsConfig.mainConsumerPrefix(ConsumerConfig.FETCH_MAX_BYTES_CONFIG), 2 << 20);
    all.putIfAbsent(
        StreamsConfig.producerPrefix(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG), 30_000);
    // Waiting for longer than a transaction may last only delays a new start.
    all.putIfAbsent(StreamsConfig.producerPrefix(ProducerConfig.MAX_BLOCK_MS_CONFIG), 30_000);

    all.putIfAbsent(StreamsConfig.producerPrefix(ProducerConfig.COMPRESSION_TYPE_CONFIG), "lz4");
    all.putIfAbsent(StreamsConfig.producerPrefix(ProducerConfig.BATCH_SIZE_CONFIG), 128 << 10);
    // Not for restoring, where a waiting fetch would hold up the stores that come next.
    all.putIfAbsent(
        StreamsConfig.mainConsumerPrefix(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG),
        Kafka.FETCH_WAIT_MILLIS);
    all.putIfAbsent(
        StreamsConfig.globalConsumerPrefix(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG),
        Kafka.FETCH_WAIT_MILLIS);
    return new StreamsConfig(all);
  }
}
