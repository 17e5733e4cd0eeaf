package dev.waymark.typeahead.commands;

import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.threads.Futures;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.typeahead.shards.Shards;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/// Waits for count-aggregator and the shards to work off what has been sent. Every method throws
/// [UnavailableException] if Kafka does not answer.
@Component
public final class Backlog {
  private static final Duration POLL = Duration.ofMillis(25);

  private final Kafka kafka;
  private final Shards shards;

  Backlog(Kafka kafka, Shards shards) {
    this.kafka = kafka;
    this.shards = shards;
  }

  /// Waits until lookups reflect every import and deletion acknowledged so far.
  ///
  /// @return false if the time ran out first
  public boolean awaitApplied(Duration patience) {
    return await(
        kafka.endOffsets(QueryTopics.COMMANDS),
        () -> kafka.endOffsets(QueryTopics.SCORES),
        patience);
  }

  /// Where both topics end at some moment.
  public static final class Mark {
    private final long[] commands;
    private final long[] scores;

    private Mark(long[] commands, long[] scores) {
      this.commands = commands;
      this.scores = scores;
    }
  }

  public Mark mark() {
    return new Mark(kafka.endOffsets(QueryTopics.COMMANDS), kafka.endOffsets(QueryTopics.SCORES));
  }

  /// Waits until count-aggregator and the shards have each read as far as the mark.
  ///
  /// @return false if the time ran out first
  public boolean awaitPassed(Mark mark, Duration patience) {
    return await(mark.commands, () -> mark.scores, patience);
  }

  /// @param scores is asked once the commands have been processed
  private boolean await(long[] commands, Supplier<long[]> scores, Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    if (!awaitUntil(deadline, () -> haveBeenProcessed(commands))) {
      return false;
    }
    long[] ends = scores.get();
    return awaitUntil(deadline, () -> Futures.await(shards.haveReached(ends)));
  }

  private boolean haveBeenProcessed(long[] ends) {
    long[] processed = kafka.committedOffsets(QueryTopics.COMMANDS, QueryTopics.AGGREGATOR);
    return IntStream.range(0, ends.length).allMatch(i -> processed[i] >= ends[i]);
  }

  private static boolean awaitUntil(long deadlineNanos, BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadlineNanos >= 0 || Thread.currentThread().isInterrupted()) {
        return false;
      }
      LockSupport.parkNanos(POLL.toNanos());
    }
    return true;
  }
}
