package dev.waymark.common.web.calls;

import dev.waymark.common.failure.Overload;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.netty.http.client.HttpClient;

/// The calls of a [Batcher] over one connection. It takes new ones until it retires, and closes
/// once the last has been answered.
///
/// If the connection breaks or one call is overdue, all fail at once, so that they can try
/// elsewhere instead of each sitting out a time-out.
final class Conversation {
  private static final int MAX_UNANSWERED = 16_384;
  private static final int CHECKS_PER_TIMEOUT = 8;

  private record Call(CompletableFuture<byte[]> answer, long sentNanos) {}

  private final HttpClient.WebsocketSender socket;
  private final Duration timeout;
  private final long retiresAtNanos;
  private final Link link = new Link();
  private final Disposable.Composite running = Disposables.composite();
  private final SequencedMap<Long, Call> unanswered = new LinkedHashMap<>();
  private long nextNumber;
  private boolean retired;

  Conversation(HttpClient.WebsocketSender socket, Duration timeout, Duration lifetime) {
    this.socket = socket;
    this.timeout = timeout;
    retiresAtNanos = System.nanoTime() + lifetime.toNanos();
  }

  void start() {
    running.add(Flux.interval(timeout.dividedBy(CHECKS_PER_TIMEOUT)).subscribe(_ -> checkTime()));
    running.add(
        socket
            .handle((inbound, _) -> link.open(inbound))
            .subscribe(
                this::receive, this::end, () -> end(new IOException("The service hung up"))));
  }

  /// Returns false, and leaves `answer` alone, if it has retired.
  synchronized boolean offer(byte[] request, CompletableFuture<byte[]> answer) {
    if (retired) {
      return false;
    }
    if (unanswered.size() == MAX_UNANSWERED) {
      answer.completeExceptionally(Overload.CALLS.refuse("Waymark is overloaded"));
    } else {
      unanswered.put(nextNumber, new Call(answer, System.nanoTime()));
      link.send(nextNumber++, request);
    }
    return true;
  }

  private void receive(List<Link.Message> answers) {
    for (Link.Message message : answers) {
      Call call = settle(message.number());
      if (call != null) {
        call.answer().complete(message.body());
      }
    }
    closeIfDone();
  }

  private synchronized @Nullable Call settle(long number) {
    retired |= number == Link.GOODBYE;
    return unanswered.remove(number);
  }

  private void checkTime() {
    long now = System.nanoTime();
    boolean overdue;
    synchronized (this) {
      retired |= now - retiresAtNanos >= 0;
      overdue =
          !unanswered.isEmpty()
              && now - unanswered.firstEntry().getValue().sentNanos() > timeout.toNanos();
    }
    if (overdue) {
      end(new TimeoutException("No answer within " + timeout));
    }
    closeIfDone();
  }

  private void closeIfDone() {
    synchronized (this) {
      if (!retired || !unanswered.isEmpty()) {
        return;
      }
    }
    running.dispose();
  }

  private void end(Throwable cause) {
    List<Call> failed;
    synchronized (this) {
      retired = true;
      failed = List.copyOf(unanswered.values());
      unanswered.clear();
    }
    running.dispose();
    failed.forEach(call -> call.answer().completeExceptionally(cause));
  }
}
