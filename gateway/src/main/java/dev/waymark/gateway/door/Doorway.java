package dev.waymark.gateway.door;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.gateway.api.Operation;
import dev.waymark.gateway.callers.Callers;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.util.ReferenceCountUtil;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.ErrorResponseException;

/// Takes one connection's requests through the [FrontDoor], one at a time and in order.
///
/// It sits in Netty's pipeline, right after the HTTP codec. Refusals and lean requests are answered
/// here, since Reactor Netty's own handling of a request costs more than all the rest of a
/// suggestion. A proxied request travels on down the pipeline, and its answer comes back through.
///
/// What cannot be dealt with yet (a body whose head is being checked, a pipelined request) waits in
/// a backlog, and nothing more is read until that is empty. All runs on the connection's event
/// loop.
@SuppressWarnings(
    "FutureReturnValueIgnored") // Each has a listener, or fails only with its connection.
final class Doorway extends ChannelDuplexHandler {
  private static final Logger LOG = LoggerFactory.getLogger(Doorway.class);

  /// How long the rest of a refused body is read and dropped before the connection closes.
  private static final Duration LINGERING = Duration.ofSeconds(30);

  /// What becomes of the current request's body.
  private enum Body {
    HELD,
    COLLECTED,
    PASSED_ON,
    DISCARDED
  }

  /// The request under way, until it has been both read and answered.
  private static final class Turn {
    final Visit visit;
    Body body = Body.HELD;
    Admission.@Nullable Admitted admitted;
    @Nullable SmallBody collected;
    int status;
    boolean read;
    boolean answerSent;
    boolean answered;

    Turn(Visit visit) {
      this.visit = visit;
    }
  }

  private final FrontDoor door;
  private final RequestMetrics metrics;
  private final Callers.Peer peer;
  private final Queue<HttpObject> backlog = new ArrayDeque<>();
  private ChannelHandlerContext context;
  private @Nullable Turn turn;
  private boolean draining;
  private boolean closing;

  @SuppressWarnings("NullAway.Init") // Netty calls handlerAdded before anything else.
  Doorway(FrontDoor door, RequestMetrics metrics, Callers.Peer peer) {
    this.door = door;
    this.metrics = metrics;
    this.peer = peer;
  }

  @Override
  public void handlerAdded(ChannelHandlerContext added) {
    context = added;
  }

  @Override
  public void channelRead(ChannelHandlerContext ignored, Object message) {
    backlog.add((HttpObject) message);
    drain();
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext ignored) {
    if (!backlog.isEmpty()) {
      context.channel().config().setAutoRead(false);
    }
    if (isProxying()) {
      context.fireChannelReadComplete(); // Reactor Netty reads on, at the service's pace.
    } else {
      read(context);
    }
  }

  @Override
  public void read(ChannelHandlerContext ignored) {
    if (backlog.isEmpty()) {
      context.read();
    }
  }

  private void drain() {
    if (draining) {
      return;
    }
    draining = true;
    try {
      while (!backlog.isEmpty() && (turn == null || (!turn.read && turn.body != Body.HELD))) {
        HttpObject next = backlog.remove();
        if (turn != null) {
          take(turn, (HttpContent) next);
        } else if (next instanceof HttpRequest head && !closing) {
          begin(head);
        } else {
          ReferenceCountUtil.release(next);
        }
      }
    } finally {
      draining = false;
    }
  }

  private void begin(HttpRequest head) {
    var begun = new Turn(new Visit(head, peer));
    turn = begun;
    if (head.decoderResult().isFailure()) {
      passOn(begun); // To be refused, and its connection closed.
      return;
    }
    closing = !HttpUtil.isKeepAlive(head);
    when(
        door.admit(begun.visit),
        begun,
        admission -> {
          switch (admission) {
            case Admission.Answered(LeanAnswer answer) -> reply(begun, answer);
            case Admission.Admitted admitted -> takeIn(begun, admitted);
          }
        });
  }

  private void takeIn(Turn current, Admission.Admitted admitted) {
    if (admitted.isProxied() && admitted.operation().takesBody()) {
      proxy(current, admitted.operation());
      return;
    }
    current.body = Body.COLLECTED;
    current.admitted = admitted;
    current.collected = new SmallBody(admitted.operation());
    HttpRequest head = current.visit.request;
    if (HttpUtil.is100ContinueExpected(head)) {
      HttpUtil.set100ContinueExpected(head, false);
      context.writeAndFlush(
          new DefaultFullHttpResponse(head.protocolVersion(), HttpResponseStatus.CONTINUE));
    }
  }

  /// A request takes its place only now, so that one which is never finished holds none.
  private void proxy(Turn current, Operation operation) {
    if (!door.queue(current.visit, operation)) {
      when(door.overloaded(), current, answer -> reply(current, answer));
      return;
    }
    passOn(current);
    if (current.read) {
      context.fireChannelRead(LastHttpContent.EMPTY_LAST_CONTENT);
    }
  }

  private void passOn(Turn current) {
    current.body = Body.PASSED_ON;
    context.fireChannelRead(current.visit.request);
  }

  private void take(Turn current, HttpContent part) {
    current.read = part instanceof LastHttpContent;
    if (current.body == Body.PASSED_ON) {
      context.fireChannelRead(part);
    } else {
      closing |= part.decoderResult().isFailure();
      if (current.body == Body.COLLECTED) {
        collect(current, part);
      }
      part.release();
    }
    endIfDone(current);
  }

  private void collect(Turn current, HttpContent part) {
    Admission.Admitted admitted = requireNonNull(current.admitted);
    SmallBody body = requireNonNull(current.collected);
    try {
      body.add(part);
    } catch (ErrorResponseException | InvalidInputException refusal) {
      reply(current, door.refuse(refusal));
      return;
    }
    if (current.read && admitted.isProxied()) {
      proxy(current, admitted.operation());
    } else if (current.read) {
      when(
          door.forward(current.visit, admitted, body.bytes()),
          current,
          answer -> reply(current, answer));
    }
  }

  private void reply(Turn current, LeanAnswer answer) {
    // A caller who is waiting to be asked for the body may or may not send it now.
    closing |= current.body == Body.HELD && HttpUtil.is100ContinueExpected(current.visit.request);
    current.body = Body.DISCARDED;
    current.status = answer.status();
    FullHttpResponse response = current.visit.responseOf(answer);
    HttpUtil.setKeepAlive(response, !closing);
    when(context.writeAndFlush(response), current);
  }

  @Override
  public void write(ChannelHandlerContext ignored, Object message, ChannelPromise promise) {
    Turn current = turn;
    if (current != null
        && message instanceof HttpResponse head
        && head.status().codeClass() != HttpStatusClass.INFORMATIONAL) {
      current.status = head.status().code();
      current.visit.place.leave();
      head.headers().add(current.visit.answerHeaders);
    }
    if (current != null && current.status != 0 && message instanceof LastHttpContent) {
      current.answerSent = true;
      // Later, so that Reactor Netty is done with this request before it gets the next.
      context
          .write(message, promise.unvoid())
          .addListener(
              (ChannelFutureListener)
                  written -> context.executor().execute(() -> when(written, current)));
    } else {
      context.write(message, promise);
    }
  }

  /// Waiting for the write is what stops a caller who never reads from piling up answers.
  private void when(ChannelFuture written, Turn current) {
    Runnable step =
        () -> {
          current.answered = true;
          record(current.visit, current.status);
          if (closing && !current.read) {
            linger(current);
          }
          endIfDone(current);
        };
    if (written.isDone()) {
      resume(current, step);
    } else {
      written.addListener(_ -> resume(current, step));
    }
  }

  private <T> void when(CompletableFuture<T> result, Turn current, Consumer<T> step) {
    result
        .thenAccept(value -> resume(current, () -> step.accept(value)))
        .exceptionally(failure -> {
          LOG.error("A request failed", failure);
          context.close();
          return null;
        });
  }

  /// Takes a turn one step further, unless its connection has gone meanwhile.
  @SuppressWarnings("ReferenceEquality")
  private void resume(Turn current, Runnable step) {
    if (!context.executor().inEventLoop()) {
      context.executor().execute(() -> resume(current, step));
    } else if (turn == current) {
      step.run();
      if (!draining) {
        drain();
        if (isProxying()) {
          context.fireChannelReadComplete();
        }
        read(context); // Also for Reactor Netty, if it asked while there was a backlog.
      }
    }
  }

  /// Closing with input unread would reset the connection, and the caller would lose the answer.
  private void linger(Turn current) {
    current.body = Body.DISCARDED;
    ((DuplexChannel) context.channel()).shutdownOutput();
    var deadline =
        context
            .executor()
            .schedule(() -> context.close(), LINGERING.toMillis(), TimeUnit.MILLISECONDS);
    context.channel().closeFuture().addListener(_ -> deadline.cancel(false));
  }

  private void endIfDone(Turn current) {
    if (current.answered && current.read) {
      turn = null;
      if (closing) {
        context.close();
      }
    }
  }

  /// A graceful shutdown closes every connection on which Reactor Netty sees no request. One that
  /// is being answered here closes after its answer.
  @Override
  public void close(ChannelHandlerContext ignored, ChannelPromise promise) {
    closing = true;
    if (turn == null || turn.answered || (isProxying() && !turn.answerSent)) {
      context.close(promise);
    } else {
      context.channel().closeFuture().addListener(_ -> promise.trySuccess());
    }
  }

  /// Silence ends a connection, unless a service is working on its request.
  @Override
  public void userEventTriggered(ChannelHandlerContext ignored, Object event) {
    if (!(event instanceof IdleStateEvent)) {
      context.fireUserEventTriggered(event);
    } else if (turn == null || !turn.read || turn.status != 0) {
      context.close();
    }
  }

  @Override
  public void channelInactive(ChannelHandlerContext ignored) {
    if (turn != null && !turn.answered) {
      record(turn.visit, turn.status == 0 ? RequestMetrics.ABANDONED : turn.status);
    }
    turn = null;
    closing = true;
    drain();
    context.fireChannelInactive();
  }

  private void record(Visit visit, int status) {
    visit.place.leave();
    metrics.record(visit, status);
    Tracing.end(visit, status);
  }

  private boolean isProxying() {
    return turn != null && turn.body == Body.PASSED_ON;
  }
}
