package dev.waymark.common.cache;

import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.messaging.RecordSpans;
import dev.waymark.common.messaging.Topic;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.tracing.Spans;
import dev.waymark.common.tracing.Trace;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Gatherers;
import org.apache.kafka.clients.producer.Producer;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/// Tells every [TieredCache] of a name which keys have changed, if and only if the change commits.
///
/// The keys are written in the change's own transaction, to a table that the service's migrations
/// create as `outbox (id bigint generated always as identity primary key, keys text not null, trace
/// text not null)`. A relay sends them to Kafka, and then deletes them. Hearing of a key twice, or
/// out of order, does no harm, so every instance relays, with no leader and no lock.
public final class Outbox implements InitializingBean, AutoCloseable {
  private static final Duration HEARTBEAT_INTERVAL = Duration.ofSeconds(1);
  private static final Duration MIN_SPACING = Duration.ofMillis(20);

  /// Keeps a record under Kafka's default limit of 1 MB while keys are under 4 KB.
  private static final int KEYS_PER_ROW = 250;

  private static final int ROWS_PER_ROUND = 100;

  private record Row(long id, String keys, Trace trace) {}

  private record Waiting(String history, List<Row> rows) {}

  private final Topic topic;
  private final JdbcClient jdbc;
  private final Kafka kafka;
  private final Producer<byte[], byte[]> producer;
  private final Clock clock;
  private final Spans spans;

  private final Worker relay = new Worker("outbox-relay", HEARTBEAT_INTERVAL, this::relay);

  public Outbox(String name, JdbcClient jdbc, Kafka kafka, Clock clock, Spans spans) {
    topic = Changes.topicOf(name);
    this.jdbc = jdbc;
    this.kafka = kafka;
    this.clock = clock;
    this.spans = spans;
    producer = kafka.newProducer();
  }

  @Override
  public void afterPropertiesSet() {
    relay.start();
  }

  /// Records keys, none of them empty or with a line break, in the current transaction.
  ///
  /// @throws IllegalStateException if there is none
  public void changed(Collection<String> keys) {
    if (keys.isEmpty()) {
      return;
    }
    TransactionSynchronizationManager.registerSynchronization(
        new TransactionSynchronization() {
          @Override
          public void afterCommit() {
            relay.wake();
          }
        });
    keys.stream()
        .gather(Gatherers.windowFixed(KEYS_PER_ROW))
        .forEach(some ->
            jdbc.sql("insert into outbox (keys, trace) values (?, ?)")
                .params(String.join("\n", some), spans.current().header())
                .update());
  }

  private void relay() throws InterruptedException {
    kafka.create(topic);
    while (relay.isOpen()) {
      Instant now = clock.instant();
      Waiting waiting = waiting();
      send(waiting.rows, now);
      if (waiting.rows.size() < ROWS_PER_ROUND) {
        Kafka.acknowledged(
            producer.send(new Changes.Heartbeat(now, waiting.history).recordIn(topic)));
        relay.pause(MIN_SPACING);
        relay.awaitWake(HEARTBEAT_INTERVAL.minus(MIN_SPACING));
      }
    }
  }

  /// Files are restored only into a server that is then started, and a dump makes its tables anew.
  private Waiting waiting() {
    return jdbc.sql(
            """
            select extract(epoch from pg_postmaster_start_time()) || '/' || 'outbox'::regclass::oid, id, keys, trace
            from (select) as always left join (select * from outbox order by id limit %d) as oldest on true
            """
                .formatted(ROWS_PER_ROUND))
        .query(result -> {
          String history = "";
          var rows = new ArrayList<Row>();
          while (result.next()) {
            history = result.getString(1);
            if (result.getObject("id") != null) {
              rows.add(
                  new Row(
                      result.getLong("id"),
                      result.getString("keys"),
                      Trace.parse(result.getString("trace"))));
            }
          }
          return new Waiting(history, rows);
        });
  }

  private void send(List<Row> rows, Instant now) {
    if (!rows.isEmpty()) {
      try (var traced = new RecordSpans(spans)) {
        kafka.sendAll(
            producer,
            rows.stream()
                .map(row -> traced.sending(Changes.recordOf(topic, row.keys(), now), row.trace()))
                .toList());
        traced.succeed();
      }
      jdbc.sql("delete from outbox where id = any(?)")
          .param(rows.stream().mapToLong(Row::id).toArray())
          .update();
    }
  }

  @Override
  public void close() {
    relay.close();
    producer.close(Duration.ZERO);
  }
}
