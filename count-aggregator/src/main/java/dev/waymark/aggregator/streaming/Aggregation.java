package dev.waymark.aggregator.streaming;

import static java.util.Objects.requireNonNull;

import dev.waymark.aggregator.counting.CommandTopic;
import dev.waymark.aggregator.counting.Counting;
import dev.waymark.common.messaging.GroupLag;
import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.threads.Worker;
import dev.waymark.common.tracing.Spans;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.web.PlatformSettings;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.TaskMetadata;
import org.apache.kafka.streams.ThreadMetadata;
import org.apache.kafka.streams.errors.ProcessorStateException;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.jspecify.annotations.Nullable;
import org.rocksdb.RocksDBException;
import org.rocksdb.Status;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/// Keeps the counting running: waits for Kafka, creates the topics, starts the stream, and starts a
/// new one if it fails, is stuck, or its topic is made anew. It also deletes processed commands,
/// which hold unqualified queries and their clients' hashes.
@Component("serving")
final class Aggregation implements InitializingBean, HealthIndicator, AutoCloseable {

  private static final Logger LOG = LoggerFactory.getLogger(Aggregation.class);
  private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(15);

  /// What Kafka Streams adds to the instance's name, for the member that its first thread is.
  private static final String FIRST_THREAD = "-1";

  private final Kafka kafka;

  private final AggregatorSettings settings;
  private final PlatformSettings platform;
  private final Clock clock;
  private final MeterRegistry meters;
  private final Spans spans;
  private final SharedStoreMemory.Budget memory;
  private final Worker starter =
      new Worker("stream-starter", Duration.ofMillis(500), this::keepRunning);
  private final Worker watcher =
      new Worker("topic-watcher", Duration.ofSeconds(5), this::stopIfReplaced);
  private final Worker cleaner;
  private final StreamClients clients = new StreamClients();
  private final Headway headway = new Headway();
  private volatile @Nullable CommandTopic commandTopic;
  private volatile @Nullable KafkaStreams streams;
  private volatile boolean storesAreDamaged;

  Aggregation(
      Kafka kafka,
      AggregatorSettings settings,
      PlatformSettings platform,
      Clock clock,
      MeterRegistry meters,
      Spans spans) {
    this.clock = clock;
    this.kafka = kafka;
    this.settings = settings;
    this.platform = platform;
    this.meters = meters;
    this.spans = spans;
    cleaner = new Worker("command-cleaner", settings.cleaningInterval(), this::clean);
    memory = SharedStoreMemory.Budget.of(settings.storeMemory().toBytes());
  }

  @Bean
  static GroupLag commandLag(Kafka kafka, MeterRegistry meters) {
    return new GroupLag(kafka, QueryTopics.COMMANDS, QueryTopics.AGGREGATOR, meters);
  }

  @Override
  public void afterPropertiesSet() {
    starter.start();
    watcher.start();
    cleaner.start();
  }

  private void keepRunning() {
    KafkaStreams current = streams;
    if (current == null || current.state().hasCompletedShutdown()) {
      startAfter(current);
    } else if (!isRunning()) {
      if (!headway.isOlderThan(settings.stallTimeout())) {
        return;
      }
      LOG.warn(
          "The stream is stuck in the state {}, and is started anew. Its threads are at {}",
          current.state(),
          StreamThreads.whereabouts());
      stop(current);
    }
    headway.note();
  }

  private void startAfter(@Nullable KafkaStreams previous) {
    if (previous != null) {
      if (storesAreDamaged) {
        previous.cleanUp();
        storesAreDamaged = false;
      }
      // A group keeps even a failed assignment, such as one made while a broker was coming up, and
      // hands it to a static member each time that returns. Only leaving has it make a new one.
      kafka.removeMember(QueryTopics.AGGREGATOR, platform.instance() + FIRST_THREAD);
    }
    Stream.of(QueryTopics.COMMANDS, QueryTopics.SCORES, QueryTopics.TRENDS, QueryTopics.SIZES)
        .forEach(kafka::create);
    var commands = CommandTopic.of(() -> kafka.idOf(QueryTopics.COMMANDS));
    var topology = Counting.topology(commands, settings.rules(), clock, meters, spans);
    var fresh =
        new KafkaStreams(
            topology,
            StreamSettings.of(
                kafka, platform.instance(), storeFolder(), memory, settings.stallTimeout()),
            clients);
    fresh.setGlobalStateRestoreListener(headway);
    fresh.setUncaughtExceptionHandler(failure -> {
      storesAreDamaged = showsDamage(failure);
      return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
    });
    commandTopic = commands;
    streams = fresh;
    try {
      fresh.start();
    } catch (RuntimeException e) {
      // A stream that cannot open its stores stays "rebalancing" for good. They are only copies.
      fresh.close(CLOSE_TIMEOUT);
      if (e instanceof ProcessorStateException) {
        fresh.cleanUp();
      }
      throw e;
    }
  }

  /// A stream would go on from its places in the old topic, or wait for good to commit them.
  private void stopIfReplaced() {
    KafkaStreams current = streams;
    if (current != null
        && !current.state().hasCompletedShutdown()
        && requireNonNull(commandTopic).isReplaced()) {
      LOG.warn(
          "{} has been made anew. Commands that waited in the old one are lost",
          QueryTopics.COMMANDS.name());
      stop(current);
    }
  }

  private void stop(KafkaStreams current) {
    clients.abandon();
    boolean _ = current.close(CLOSE_TIMEOUT);
  }

  /// RocksDB finds a damaged block only when it needs it, and would do so after every start.
  private static boolean showsDamage(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .anyMatch(cause ->
            cause instanceof RocksDBException store
                && (store.getStatus() == null
                    || store.getStatus().getSubCode() != Status.SubCode.NoSpace));
  }

  private Path storeFolder() {
    return platform.dataDir().resolve("stores");
  }

  private void clean() {
    if (isRunning()) {
      kafka.deleteProcessed(QueryTopics.COMMANDS, QueryTopics.AGGREGATOR);
      markStoresCurrent();
    }
  }

  /// Kafka Streams goes by a folder's time, which it sets only on closing. After a crash it would
  /// take the stores for old.
  private void markStoresCurrent() {
    for (ThreadMetadata thread : requireNonNull(streams).metadataForLocalThreads()) {
      for (TaskMetadata task : thread.activeTasks()) {
        boolean _ =
            storeFolder()
                .resolve(QueryTopics.AGGREGATOR, task.taskId().toString())
                .toFile()
                .setLastModified(clock.millis());
      }
    }
  }

  private boolean isRunning() {
    KafkaStreams current = streams;
    return current != null && current.state() == KafkaStreams.State.RUNNING;
  }

  @Override
  public Health health() {
    return (isRunning() ? Health.up() : Health.outOfService()).build();
  }

  @Override
  public void close() {
    starter.close();
    watcher.close();
    cleaner.close();
    KafkaStreams current = streams;
    // Freeing native memory under a store that is still open would crash the process.
    if (current == null || current.close(CLOSE_TIMEOUT)) {
      memory.close();
    }
  }
}
