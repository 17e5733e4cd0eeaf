package dev.waymark.aggregator.counting;

import java.time.Duration;
import java.util.List;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessingContext;

/// Timers that run only while a partition has work. Kafka Streams commits a transaction after every
/// timer, even one that did nothing.
final class Chores {
  record Chore(Duration interval, Runnable task) {}

  private final ProcessingContext context;
  private final List<Chore> chores;
  private List<Cancellable> timers = List.of();
  private boolean woken;

  Chores(ProcessingContext context, List<Chore> chores) {
    this.context = context;
    this.chores = chores;
  }

  void wake() {
    woken = true;
    if (timers.isEmpty()) {
      timers =
          chores.stream()
              .map(chore ->
                  context.schedule(
                      chore.interval, PunctuationType.WALL_CLOCK_TIME, _ -> chore.task.run()))
              .toList();
    }
  }

  /// Stops the timers if nothing has woken them since the last call.
  void restUnlessWoken() {
    if (!woken) {
      timers.forEach(Cancellable::cancel);
      timers = List.of();
    }
    woken = false;
  }
}
