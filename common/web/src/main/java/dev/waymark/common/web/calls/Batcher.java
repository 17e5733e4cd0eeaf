package dev.waymark.common.web.calls;

import dev.waymark.common.failure.UnavailableException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import reactor.core.publisher.Mono;

/// Gathers concurrent calls to one [BatchRoute] into few HTTP exchanges.
///
/// An exchange costs tens of microseconds, and a lookup less than one, so the hops would otherwise
/// decide the speed of every hot read. Nothing waits on a timer: a batch leaves as soon as the
/// event loop has finished its current round of reads. Calls pile up only while both of the
/// exchanges allowed are under way, so batches grow with the load.
public final class Batcher {
  private static final int MAX_EXCHANGES = 2;
  private static final int MAX_BATCH = 1024;
  private static final int MAX_WAITING = 16 * MAX_BATCH;

  private static final class Call extends CompletableFuture<byte[]> {
    final byte[] request;

    Call(byte[] request) {
      this.request = request;
    }
  }

  private final Function<byte[], Mono<byte[]>> exchange;
  private final Executor eventLoop;
  private final Queue<Call> waiting = new ArrayDeque<>();
  private int exchanges;
  private boolean scheduled;

  Batcher(Function<byte[], Mono<byte[]>> exchange, Executor eventLoop) {
    this.exchange = exchange;
    this.eventLoop = eventLoop;
  }

  public CompletableFuture<byte[]> call(byte[] request) {
    var call = new Call(request);
    synchronized (this) {
      if (waiting.size() == MAX_WAITING) {
        return CompletableFuture.failedFuture(new UnavailableException("Waymark is overloaded"));
      }
      waiting.add(call);
    }
    schedule();
    return call;
  }

  private void schedule() {
    synchronized (this) {
      if (scheduled || waiting.isEmpty() || exchanges == MAX_EXCHANGES) {
        return;
      }
      scheduled = true;
    }
    eventLoop.execute(this::send);
  }

  private void send() {
    List<Call> batch;
    synchronized (this) {
      scheduled = false;
      batch = take(MAX_BATCH);
      if (batch.isEmpty()) {
        return;
      }
      exchanges++;
    }
    exchange
        .apply(Frames.join(batch.stream().map(call -> call.request).toList()))
        .map(Frames::split)
        .filter(answers -> answers.size() == batch.size())
        .single()
        .subscribe(answers -> succeed(batch, answers), failure -> fail(batch, failure));
    schedule();
  }

  private void succeed(List<Call> batch, List<byte[]> answers) {
    synchronized (this) {
      exchanges--;
    }
    schedule();
    for (int i = 0; i < batch.size(); i++) {
      batch.get(i).complete(answers.get(i));
    }
  }

  /// Fails the waiting calls too, so that they try elsewhere instead of each sitting out a
  /// time-out.
  private void fail(List<Call> batch, Throwable failure) {
    synchronized (this) {
      exchanges--;
      batch.addAll(take(MAX_WAITING));
    }
    batch.forEach(call -> call.completeExceptionally(failure));
  }

  private List<Call> take(int most) {
    var taken = new ArrayList<Call>(Math.min(most, waiting.size()));
    while (taken.size() < most && !waiting.isEmpty()) {
      taken.add(waiting.remove());
    }
    return taken;
  }
}
