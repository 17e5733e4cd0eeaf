package dev.waymark.analytics.intake;

import static java.util.Objects.requireNonNull;

import dev.waymark.analytics.events.Hit;
import dev.waymark.analytics.store.Locks;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.messaging.ConsumerLag;
import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.messaging.RecordSpans;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.tracing.Spans;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.Site;
import dev.waymark.common.web.roles.InRole;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndTimestamp;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponseException;

/// Moves events from Kafka into the inbox. The files and the position in the topic commit in one
/// transaction, and only then are the records deleted, so each is taken exactly once.
@Component
@InRole("build")
public final class Intake {
  private static final int MAX_BYTES_AT_ONCE = 256 << 20;
  private static final Duration POLL = Duration.ofSeconds(10);

  private final Kafka kafka;
  private final JdbcClient jdbc;
  private final Locks locks;
  private final Deliveries deliveries;
  private final Directory directory;
  private final Counter taken;
  private final ConsumerLag lag;
  private final Spans spans;

  Intake(
      Kafka kafka,
      JdbcClient jdbc,
      Locks locks,
      Deliveries deliveries,
      Directory directory,
      MeterRegistry meters,
      Spans spans) {
    this.kafka = kafka;
    this.jdbc = jdbc;
    this.locks = locks;
    this.deliveries = deliveries;
    this.directory = directory;
    this.spans = spans;
    taken = meters.counter("waymark.analytics.events.stored");
    lag = new ConsumerLag(Hit.TOPIC, meters);
  }

  /// Returns once all that the site has accepted so far is in the inbox, and its settings are
  /// known.
  public void takeAllOf(SiteId site) {
    Topics topics = look();
    directory.catchUp();
    int partition = Hit.partitionOf(site);
    boolean more = topics.isOutOfStep(partition, topics.position(partition).offset);
    while (more) {
      locks.whenFree(Locks.Kind.PARTITION, partition, () -> take(topics, partition));
      more = deleteTaken(topics, partition) < topics.ends[partition];
    }
  }

  /// Takes some of each partition that nobody else is working on, and says whether there was any.
  public boolean takeSome() {
    Topics topics = look();
    long[] offsets = topics.offsets();
    lag.update(topics.ends, offsets);
    int[] due =
        IntStream.range(0, offsets.length)
            .filter(partition -> topics.isOutOfStep(partition, offsets[partition]))
            .toArray();
    if (due.length > 0) {
      directory.catchUp(); // A new site's time zone may have been set a moment ago.
    }
    boolean more = false;
    for (int partition : due) {
      if (locks.ifFree(Locks.Kind.PARTITION, partition, () -> take(topics, partition))) {
        more |= deleteTaken(topics, partition) < topics.ends[partition];
      }
    }
    return more;
  }

  /// @param newestTime the latest timestamp of any record taken
  private record Position(long offset, long newestTime) {}

  /// The topic at one moment, and what has been taken of it by now.
  private final class Topics {
    final UUID id = kafka.idOf(Hit.TOPIC);
    final long[] ends = kafka.endOffsets(Hit.TOPIC);

    Position position(int partition) {
      return jdbc.sql(
              "select next_offset, newest_time from topic_position where topic_id = ? and partition = ?")
          .params(id, partition)
          .query((row, _) -> new Position(row.getLong(1), row.getLong(2)))
          .optional()
          .orElse(new Position(0, 0));
    }

    /// The offset of each partition's [#position].
    long[] offsets() {
      var offsets = new long[ends.length];
      jdbc.sql("select partition, next_offset from topic_position where topic_id = ?")
          .param(id)
          .query(row -> {
            offsets[row.getInt(1)] = row.getLong(2);
          });
      return offsets;
    }

    /// Also if more has been taken than the partition has.
    boolean isOutOfStep(int partition, long offset) {
      return ends[partition] > 0 && ends[partition] != offset;
    }
  }

  private Topics look() {
    try {
      return new Topics();
    } catch (UnavailableException e) {
      if (!(e.getCause() instanceof UnknownTopicOrPartitionException)) {
        throw e;
      }
      kafka.create(Hit.TOPIC);
      return new Topics();
    }
  }

  private boolean take(Topics topics, int number) {
    TopicPartition partition = Hit.TOPIC.partition(number);
    try (var consumer = kafka.newFollower();
        Delivery delivery = deliveries.open();
        var traced = new RecordSpans(spans)) {
      consumer.assign(List.of(partition));
      Position reached = topics.position(number);
      long next = firstUntaken(consumer, partition, reached);
      long newestTime = reached.newestTime;
      consumer.seek(partition, next);
      long events = 0;
      for (long bytes = 0; next < topics.ends[number] && bytes < MAX_BYTES_AT_ONCE; ) {
        var records = consumer.poll(POLL);
        if (records.isEmpty()) {
          throw new UnavailableException("Kafka is unavailable");
        }
        for (var record : records) {
          traced.processing(record.topic(), record.headers());
          events += deliver(Hit.decode(record.value()), delivery);
          bytes += record.value().length;
          next = record.offset() + 1;
          newestTime = Math.max(newestTime, record.timestamp());
        }
      }
      delivery.commit();
      jdbc.sql(
              "insert into topic_position values (?, ?, ?, ?) on conflict (topic_id, partition) do update set next_offset = excluded.next_offset, newest_time = excluded.newest_time")
          .params(topics.id, number, next, newestTime)
          .update();
      taken.increment((double) events);
      traced.succeed();
      return true;
    } catch (KafkaException e) {
      throw new UnavailableException("Kafka is unavailable", e);
    }
  }

  /// As a rule the log begins at the position. If it begins earlier, it may have gone back, as
  /// after a restore or the election of a stale replica, and given taken offsets to new records.
  /// Those are known by being newer than any that was taken.
  private static long firstUntaken(
      Consumer<?, ?> consumer, TopicPartition partition, Position reached) {
    long first = requireNonNull(consumer.beginningOffsets(List.of(partition), POLL).get(partition));
    if (first >= reached.offset) {
      return first;
    }
    long end = requireNonNull(consumer.endOffsets(List.of(partition), POLL).get(partition));
    OffsetAndTimestamp newer =
        consumer.offsetsForTimes(Map.of(partition, reached.newestTime + 1), POLL).get(partition);
    return Math.min(reached.offset, newer == null ? end : newer.offset());
  }

  /// A site that is deleted, or that account-service has never heard of, gets nothing.
  private int deliver(Hit hit, Delivery delivery) {
    try {
      Optional<Site> site =
          Futures.await(directory.decide(entries -> entries.siteUnlessDeleted(hit.site())));
      site.ifPresent(known -> hit.events().forEach(event -> delivery.add(known, event)));
      return site.isPresent() ? hit.events().size() : 0;
    } catch (ErrorResponseException _) {
      return 0;
    }
  }

  /// Gives the offset of the first record that is left.
  private long deleteTaken(Topics topics, int partition) {
    long offset = topics.position(partition).offset;
    kafka.deleteBefore(Hit.TOPIC.partition(partition), offset);
    return offset;
  }
}
