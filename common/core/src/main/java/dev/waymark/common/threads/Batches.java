package dev.waymark.common.threads;

import dev.waymark.common.failure.Overload;
import dev.waymark.common.failure.UnavailableException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;

/// Does blocking work for callers who must not block, many calls at a time.
///
/// No call waits for a timer. A batch is whatever has queued up during the last, so it is a single
/// call when things are quiet and grows with the load, as in a database's group commit.
public final class Batches<T, R> {
  private static final int MAX_SIZE = 500;
  private static final int MAX_WAITING = 16_384;

  private static final int CHECKS_PER_PATIENCE = 10;

  private record Call<T, R>(T input, CompletableFuture<R> result, long deadlineNanos) {}

  private final String server;
  private final Duration patience;
  private final Function<List<T>, List<R>> work;
  private final BlockingQueue<Call<T, R>> waiting = new LinkedBlockingQueue<>(MAX_WAITING);
  private final AtomicBoolean running = new AtomicBoolean();
  private final AtomicBoolean watching = new AtomicBoolean();
  private final Executor threads;
  private volatile List<Call<T, R>> begun = List.of();

  /// @param server what the work waits for, as a caller is told when that takes too long
  /// @param work gives a result for each input, in order. If it throws, the whole batch fails.
  public Batches(String server, Duration patience, Function<List<T>, List<R>> work) {
    this.server = server;
    this.patience = patience;
    this.work = work;

    threads =
        Executors.newCachedThreadPool(Thread.ofPlatform().name("batch-", 1).daemon().factory());
  }

  /// Fails with [UnavailableException] if too many are waiting, or the patience runs out. Work that
  /// has begun by then is still finished.
  public CompletableFuture<R> submit(T input) {
    var result = new CompletableFuture<R>();
    if (!waiting.offer(new Call<>(input, result, System.nanoTime() + patience.toNanos()))) {
      return CompletableFuture.failedFuture(
          Overload.BATCHES.refuse("Too many requests are waiting for " + server));
    }
    if (running.compareAndSet(false, true)) {
      threads.execute(this::drain);
    }
    watch();
    return result;
  }

  /// One timer serves all calls. A timer for each would wake another thread twice a call.
  private void watch() {
    if (watching.compareAndSet(false, true)) {
      CompletableFuture.delayedExecutor(
              patience.toNanos() / CHECKS_PER_PATIENCE, TimeUnit.NANOSECONDS)
          .execute(this::failOverdue);
    }
  }

  private void failOverdue() {
    long now = System.nanoTime();
    Stream.concat(begun.stream(), waiting.stream())
        .filter(call -> now - call.deadlineNanos() >= 0 && !call.result().isDone())
        .forEach(call ->
            call.result()
                .completeExceptionally(
                    new UnavailableException(server + " did not answer in time")));
    watching.set(false);
    if (running.get() || !waiting.isEmpty()) {
      watch();
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // Only the batches' size depends on it.
  private void drain() {
    do {
      try {
        // On a busy core, waking this thread took the core from the callers, who had more to add.
        Thread.yield();
        runNext();
      } finally {
        begun = List.of();
        running.set(false);
      }
    } while (!waiting.isEmpty() && running.compareAndSet(false, true));
  }

  private void runNext() {
    var batch = new ArrayList<Call<T, R>>();
    waiting.drainTo(batch, MAX_SIZE);
    batch.removeIf(call -> call.result().isDone());
    if (batch.isEmpty()) {
      return;
    }
    begun = batch;
    try {
      Iterator<R> results = work.apply(batch.stream().map(Call::input).toList()).iterator();
      batch.forEach(call -> call.result().complete(results.next()));
    } catch (RuntimeException | Error e) {
      batch.forEach(call -> call.result().completeExceptionally(e));
    }
  }
}
