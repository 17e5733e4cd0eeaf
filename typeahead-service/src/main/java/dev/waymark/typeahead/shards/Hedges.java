package dev.waymark.typeahead.shards;

import dev.waymark.common.threads.Worker;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

/// Finds the calls that have taken too long (Dean and Barroso, "The Tail at Scale", 2013).
///
/// Nearly every call is answered in time, so none gets a timer. All have the same delay, so a plain
/// queue is in the order of their deadlines, and one thread sweeps its head a few times per delay.
@Component
final class Hedges implements InitializingBean, AutoCloseable {

  private static final int SWEEPS_PER_DELAY = 4;

  /// A call that can be made a second time, elsewhere.
  interface Call {
    boolean isDone();

    /// Returns false to be asked again after another delay.
    boolean hedge();
  }

  private record Watched(Call call, long deadlineNanos) {}

  private final Queue<Watched> watched = new ConcurrentLinkedQueue<>();
  private final long delayNanos;
  private final Worker sweeper;

  Hedges(ReplicaSettings settings) {
    delayNanos = settings.hedgeDelay().toNanos();
    sweeper = new Worker("hedges", settings.hedgeDelay().dividedBy(SWEEPS_PER_DELAY), this::sweep);
  }

  @Override
  public void afterPropertiesSet() {
    sweeper.start();
  }

  void watch(Call call) {
    watched.add(new Watched(call, System.nanoTime() + delayNanos));
    sweeper.wake();
  }

  private void sweep() throws InterruptedException {
    if (watched.isEmpty()) {
      sweeper.awaitWake(Duration.ofMinutes(1));
    }
    long now = System.nanoTime();
    while (watched.peek() instanceof Watched(Call call, long deadline)
        && (call.isDone() || now - deadline >= 0)) {
      watched.remove();
      if (!call.isDone() && !call.hedge()) {
        watch(call);
      }
    }
  }

  @Override
  public void close() {
    sweeper.close();
  }
}
