package dev.waymark.common.threads;

import dev.waymark.common.failure.FailureLog;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/// A thread that runs a task until closed, and starts it again after a pause whenever it ends or
/// fails. This is how a service waits for a server that is not there yet, or has gone away.
public final class Worker implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(Worker.class.getName());

  /// One run of the work. A long one returns soon after [Worker#isOpen] turns false.
  @FunctionalInterface
  public interface Task {
    void run() throws Exception;
  }

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread thread;

  public Worker(String name, Duration pause, Task task) {
    thread = Thread.ofPlatform().name(name).daemon().unstarted(() -> repeat(task, pause));
  }

  public void start() {
    thread.start();
  }

  public boolean isOpen() {
    return closed.getCount() > 0;
  }

  /// Sleeps, but no longer than until it is closed.
  public void pause(Duration time) throws InterruptedException {
    boolean _ = closed.await(time.toNanos(), TimeUnit.NANOSECONDS);
  }

  private void repeat(Task task, Duration pause) {
    var failures = new FailureLog(LOG, thread.getName() + " failed, and will try again");
    try {
      do {
        attempt(task, failures);
      } while (!closed.await(pause.toMillis(), TimeUnit.MILLISECONDS));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private void attempt(Task task, FailureLog failures) {
    try {
      task.run();
    } catch (Exception | InternalError e) { // The latter is how a mapped file reports a disk fault.
      if (isOpen()) {
        failures.report(e);
      }
    }
  }

  /// Lets the current run finish, and interrupts it if that takes more than five seconds.
  @Override
  public void close() {
    closed.countDown();
    try {
      if (thread.isAlive() && !thread.join(Duration.ofSeconds(5))) {
        thread.interrupt();
        thread.join(Duration.ofSeconds(5));
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
