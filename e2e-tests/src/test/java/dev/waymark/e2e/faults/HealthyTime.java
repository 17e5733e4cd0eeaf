package dev.waymark.e2e.faults;

import java.time.Duration;
import java.util.function.Supplier;

/// A clock that stands still from a fault until the recovery from it. Freshness is promised in this
/// time: an outage may hold a change back, but never undo one that was due before it.
final class HealthyTime implements Supplier<Duration> {

  private long elapsed;
  private long since = System.nanoTime();
  private boolean running = true;

  @Override
  public synchronized Duration get() {
    return Duration.ofNanos(elapsed + (running ? System.nanoTime() - since : 0));
  }

  synchronized void pause() {
    elapsed = get().toNanos();
    running = false;
  }

  synchronized void resume() {
    since = System.nanoTime();
    running = true;
  }
}
