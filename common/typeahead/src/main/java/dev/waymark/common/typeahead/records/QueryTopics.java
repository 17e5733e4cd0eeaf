package dev.waymark.common.typeahead.records;

import dev.waymark.common.messaging.Topic;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.typeahead.text.Query;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;

/// Commands go into one topic, count-aggregator turns them into scores in the other, and the shards
/// follow those.
public final class QueryTopics {
  /// The version of the stored format: the records, the text rules, the buckets and the trie files.
  public static final String FORMAT = "v1";

  /// The consumer group of count-aggregator, and the prefix of its own topics.
  public static final String AGGREGATOR = "waymark.count-aggregator." + FORMAT;

  /// How long a deletion stays visible in [#SCORES]. A reader that was away longer must start over.
  public static final Duration TOMBSTONE_RETENTION = Duration.ofDays(7);

  /// How long Kafka may keep on its disks what has been deleted, however quiet the topic is.
  public static final Duration MAX_COMPACTION_LAG = Duration.ofDays(7);

  /// Holds [Command]s. They never expire, so an acknowledged import outlasts any outage of the
  /// aggregator, which deletes them once processed. Short segments let that reach the disk soon.
  public static final Topic COMMANDS =
      new Topic(
          "waymark.query-commands." + FORMAT,
          8,
          Map.of("retention.ms", "-1", "segment.ms", millis(Duration.ofHours(1))));

  /// Holds the latest [Score] of each [SiteQuery], in a partition per bucket. It is the record of
  /// truth. A null value is a deletion.
  public static final Topic SCORES =
      new Topic(
          "waymark.query-scores." + FORMAT,
          Buckets.COUNT,
          Map.of(
              "cleanup.policy",
              "compact",
              "max.compaction.lag.ms",
              millis(MAX_COMPACTION_LAG),
              "delete.retention.ms",
              millis(TOMBSTONE_RETENTION),
              "segment.bytes",
              Integer.toString(64 << 20),
              "segment.ms",
              millis(Duration.ofDays(1))));

  /// Holds the [Trend] of each [SiteQuery] that has one. A null value ends it early. None lasts
  /// over two days, so Kafka may then drop it.
  public static final Topic TRENDS =
      new Topic(
          "waymark.query-trends." + FORMAT,
          1,
          Map.of(
              "cleanup.policy",
              "compact,delete",
              "retention.ms",
              millis(Duration.ofDays(3)),
              "segment.ms",
              millis(Duration.ofHours(1))));

  /// Where count-aggregator's partitions tell each other how much they hold of each site.
  public static final Topic SIZES =
      new Topic(
          AGGREGATOR + "-sizes",
          1,
          Map.of(
              "cleanup.policy",
              "compact",
              "segment.bytes",
              Integer.toString(8 << 20),
              "segment.ms",
              millis(Duration.ofHours(1))));

  private QueryTopics() {}

  /// All commands about one query go to one partition, which keeps them in order.
  public static int commandPartition(SiteId site, Query query) {
    return Buckets.of(site, query) % COMMANDS.partitions();
  }

  public static ProducerRecord<byte[], byte[]> recordOf(int partition, Command command) {
    return new ProducerRecord<>(COMMANDS.name(), partition, null, CommandCodec.encode(command));
  }

  private static String millis(Duration duration) {
    return Long.toString(duration.toMillis());
  }
}
