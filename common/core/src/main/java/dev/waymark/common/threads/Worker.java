package dev.waymark.common.threads;

import dev.waymark.common.failure.FailureLog;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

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
  private final Semaphore news = new Semaphore(0);
  private final Thread thread;

  public Worker(String name, Duration pause, Task task) {
    this(
        name,
        pause,
        task,
        new FailureLog(LOG, name + " failed, and will try again")::report,
        /* repeats= */ true);
  }

  private Worker(
      String name, Duration pause, Task task, Consumer<Throwable> failures, boolean repeats) {
    thread =
        Thread.ofPlatform()
            .name(name)
            .daemon()
            .unstarted(() -> run(task, pause, failures, repeats));
  }

  /// One that ends once its task has succeeded.
  public static Worker untilDone(
      String name, Duration pause, Task task, Consumer<Throwable> failures) {
    return new Worker(name, pause, task, failures, /* repeats= */ false);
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

  /// Ends the current or the next [#awaitWake]. Cheap enough to call for every request.
  public void wake() {
    if (news.availablePermits() == 0) {
      news.release();
    }
  }

  /// Sleeps, unless it has been woken since the last call, and no longer than until it is woken or
  /// closed.
  public void awaitWake(Duration atMost) throws InterruptedException {
    boolean _ = isOpen() && news.tryAcquire(atMost.toNanos(), TimeUnit.NANOSECONDS);
    news.drainPermits();
  }

  private void run(Task task, Duration pause, Consumer<Throwable> failures, boolean repeats) {
    try {
      boolean isDone;
      do {
        isDone = succeeds(task, failures) && !repeats;
      } while (!isDone && !closed.await(pause.toMillis(), TimeUnit.MILLISECONDS));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean succeeds(Task task, Consumer<Throwable> failures) {
    try {
      task.run();
      return true;
    } catch (Exception | Error e) { // A mapped file, for one, reports a disk fault as an Error.
      if (isOpen()) {
        failures.accept(e);
      }
      return false;
    }
  }

  /// Interrupts the current run, and does not wait for it.
  public void abandon() {
    closed.countDown();
    thread.interrupt();
  }

  /// Lets the current run finish, and interrupts it if that takes more than five seconds.
  @Override
  public void close() {
    closed.countDown();
    wake();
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
