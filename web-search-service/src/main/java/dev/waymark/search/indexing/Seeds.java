package dev.waymark.search.indexing;

import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.common.web.roles.InRole;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.apache.kafka.clients.producer.Producer;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// Keeps crawled pages' titles among a site's suggestions. A table holds which are wanted and which
/// have been sent, so each is sent once, and Kafka being down holds up no index.
@Component
@InRole("index")
final class Seeds implements InitializingBean, AutoCloseable {
  static final int MAX_PER_SITE = 10_000;

  private static final int BATCH_SIZE = 2000;
  private static final Duration POLL = Duration.ofSeconds(30);

  private record Row(SiteId site, Query query, double score, boolean wanted) {}

  private final JdbcClient jdbc;

  private final Kafka kafka;
  private final Clock clock;

  private final Worker sender = new Worker("seed-sender", Duration.ofSeconds(1), this::sendAll);

  Seeds(JdbcClient jdbc, Kafka kafka, Clock clock) {
    this.jdbc = jdbc;

    this.kafka = kafka;
    this.clock = clock;
  }

  @Override
  public void afterPropertiesSet() {
    sender.start();
  }

  /// No score is a round number, so an import's count is not taken for a seed's.
  ///
  /// @param titles all that the site should have, the best first
  void want(SiteId site, List<String> titles) {
    jdbc.sql(
            """
            with titles as materialized (select * from unnest(:queries::text[]) with ordinality as titles (query, place)),
            dropped as (update seed set wanted = false where site_id = :site and wanted and query not in (select query from titles))
            insert into seed (site_id, query, score, wanted) select :site, query, :best / ln(2 + place), true from titles
            on conflict (site_id, query) do update set wanted = true where not seed.wanted
            """)
        .param("site", site.value())
        .param("best", Command.Seed.MAX_COUNT)
        .param("queries", Suggestions.of(titles).stream().map(Query::text).toArray(String[]::new))
        .update();
  }

  void wake() {
    sender.wake();
  }

  private void sendAll() throws InterruptedException {
    while (sender.isOpen()) {

      if (!sendSome()) {
        sender.awaitWake(POLL);
      }
    }
  }

  private boolean sendSome() {
    List<Row> rows =
        jdbc.sql(
                "select site_id, query, score, wanted from seed where sent is distinct from wanted limit ?")
            .param(BATCH_SIZE)
            .query((row, _) ->
                new Row(
                    new SiteId(row.getInt(1)),
                    Query.of(row.getString(2)),
                    row.getDouble(3),
                    row.getBoolean(4)))
            .list();
    if (rows.isEmpty()) {
      return false;
    }

    int today = Score.dayOf(clock.instant());
    try (Producer<byte[], byte[]> producer = kafka.newProducer()) {
      kafka.sendAll(
          producer,
          rows.stream()
              .map(row ->
                  QueryTopics.recordOf(
                      QueryTopics.commandPartition(row.site, row.query),
                      row.wanted
                          ? new Command.Seed(row.site, row.query, Score.of(today, row.score))
                          : new Command.Unseed(row.site, row.query, row.score)))
              .toList());
    }
    jdbc.sql(
            """
            merge into seed using unnest(?, ?::text[], ?) as done (site_id, query, wanted) on (seed.site_id, seed.query) = (done.site_id, done.query)
            when matched and not seed.wanted and not done.wanted then delete
            when matched then update set sent = done.wanted
            """)
        .params(
            rows.stream().mapToInt(row -> row.site.value()).toArray(),
            rows.stream().map(row -> row.query.text()).toArray(String[]::new),
            rows.stream().map(Row::wanted).toArray(Boolean[]::new))
        .update();
    return true;
  }

  @Override
  public void close() {
    sender.close();
  }
}
