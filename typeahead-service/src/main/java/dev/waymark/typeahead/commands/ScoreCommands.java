package dev.waymark.typeahead.commands;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.messaging.RecordSpans;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.tracing.Spans;
import dev.waymark.common.tracing.Trace;
import dev.waymark.common.typeahead.records.Command;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.text.Query;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.Producer;
import org.springframework.stereotype.Component;

/// Sends [Command]s. Every method may block, and those that promise durability throw
/// [UnavailableException] if Kafka does not acknowledge.
@Component
public final class ScoreCommands implements AutoCloseable {
  /// Keeps a record under Kafka's default limit of 1 MB even if all rows share a partition.
  public static final int MAX_IMPORT_ROWS = 4000;

  /// How long a search waits for others. The broker's work goes with requests, not with records.
  private static final Duration LINGER = Duration.ofMillis(500);

  private final Kafka kafka;

  private final Spans spans;
  private final Producer<byte[], byte[]> producer;

  private final Set<SiteId> resumed = ConcurrentHashMap.newKeySet();
  private final Set<SiteId> purged = ConcurrentHashMap.newKeySet();

  ScoreCommands(Kafka kafka, Spans spans) {
    this.kafka = kafka;

    this.spans = spans;
    producer = kafka.newProducer(LINGER);
  }

  /// Returns before the search is stored, and later reports whether it was.
  @SuppressWarnings("FutureReturnValueIgnored") // The callback gets the outcome.
  public void count(Command.Search search, Trace trace, Consumer<Boolean> stored) {
    try {
      introduce(search.site());
    } catch (UnavailableException _) {
      stored.accept(false);
      return;
    }
    int partition = QueryTopics.commandPartition(search.site(), search.query());
    var traced = new RecordSpans(spans);
    producer.send(
        traced.sending(QueryTopics.recordOf(partition, search), trace),
        (_, failure) -> {
          if (failure == null) {
            traced.succeed();
          }
          traced.close();
          stored.accept(failure == null);
        });
  }

  /// Durable on return.
  public void delete(SiteId site, Query query) {
    introduce(site);
    int partition = QueryTopics.commandPartition(site, query);
    var record = QueryTopics.recordOf(partition, new Command.Delete(site, query));
    try (var traced = new RecordSpans(spans)) {
      kafka.sendAll(producer, List.of(traced.sending(record, spans.current())));
      traced.succeed();
    }
  }

  /// Durable on return. An import's rows must come in order, one call at a time. Rows that were
  /// sent before are ignored, so an interrupted import can simply be repeated.
  public void importRows(SiteId site, UUID importId, List<Command.Import.Row> rows) {
    introduce(site);
    var byPartition =
        rows.stream()
            .collect(Collectors.groupingBy(row -> QueryTopics.commandPartition(site, row.query())));
    kafka.sendAll(
        producer,
        byPartition.entrySet().stream()
            .map(share ->
                QueryTopics.recordOf(
                    share.getKey(), new Command.Import(site, importId, share.getValue())))
            .toList());
  }

  /// Durable on return. See [Command.Cover].
  public void cover(SiteId site, int firstDay) {
    introduce(site);
    broadcast(new Command.Cover(site, firstDay));
  }

  /// Durable on return.
  public void purge(SiteId site) {
    purged.add(site);
    broadcast(new Command.Purge(site));
  }

  /// If the site has just been deleted, this process's own purge has the last word.
  private void introduce(SiteId site) {
    if (!resumed.contains(site) && !purged.contains(site)) {
      broadcast(new Command.Resume(site));
      resumed.add(site);
      if (purged.contains(site)) {
        purge(site);
      }
    }
  }

  private void broadcast(Command command) {

    kafka.sendAll(
        producer,
        IntStream.range(0, QueryTopics.COMMANDS.partitions())
            .mapToObj(partition -> QueryTopics.recordOf(partition, command))
            .toList());
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(5));
  }
}
