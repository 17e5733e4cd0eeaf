package dev.waymark.shortener.redirecting;

import dev.waymark.common.web.connections.Crowd;
import dev.waymark.common.web.lean.LeanAnswer;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.DefaultHttpHeadersFactory;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeadersFactory;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.timeout.IdleStateEvent;
import io.netty.util.ReferenceCountUtil;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;

/// One connection to this service. If its first request has the gateway's proof, it is left to
/// Reactor Netty. Otherwise all of its requests are answered here, in order, since Reactor Netty's
/// handling of one costs more than the rest of a redirect. All runs on its event loop.
@SuppressWarnings("FutureReturnValueIgnored") // A write fails only with its connection.
final class DirectConnection extends ChannelInboundHandlerAdapter {
  private static final int MAX_PIPELINED = 128;

  /// What goes in is a constant, or a URL without control characters.
  private static final HttpHeadersFactory UNCHECKED =
      DefaultHttpHeadersFactory.headersFactory().withValidation(false);

  private record Turn(
      HttpVersion version, boolean keepAlive, CompletableFuture<LeanAnswer> answer) {}

  private final Predicate<HttpRequest> isFromGateway;
  private final Function<HttpRequest, CompletableFuture<LeanAnswer>> handler;

  private final Queue<Turn> turns = new ArrayDeque<>();
  private boolean begun;
  private boolean closing;

  DirectConnection(
      Predicate<HttpRequest> isFromGateway,
      Function<HttpRequest, CompletableFuture<LeanAnswer>> handler) {
    this.isFromGateway = isFromGateway;
    this.handler = handler;
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    if (message instanceof HttpRequest head && !closing) {
      if (!begun && isFromGateway.test(head)) {
        context.pipeline().remove(Crowd.HANDLER);
        context.pipeline().remove(this);
        context.fireChannelRead(head);
        return;
      }
      begun = true;
      begin(context, head);
    }
    ReferenceCountUtil.release(message);
  }

  private void begin(ChannelHandlerContext context, HttpRequest head) {
    if (turns.size() == MAX_PIPELINED || !context.channel().isWritable()) {
      closing = true;
      context.close(); // It asks faster than it reads.
      return;
    }
    closing =
        head.decoderResult().isFailure()
            || !HttpUtil.isKeepAlive(head)
            || HttpUtil.is100ContinueExpected(head);
    var turn = new Turn(head.protocolVersion(), !closing, handler.apply(head));
    turns.add(turn);
    if (!turn.answer().isDone()) {
      turn.answer().thenRunAsync(() -> sendReady(context), context.executor());
    }
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    sendReady(context);
    context.read();
  }

  private void sendReady(ChannelHandlerContext context) {
    while (!turns.isEmpty() && turns.element().answer().isDone()) {
      Turn turn = turns.remove();
      FullHttpResponse response =
          turn.answer().join().toResponse(turn.version(), UNCHECKED.newHeaders());
      HttpUtil.setKeepAlive(response, turn.keepAlive());
      if (turn.keepAlive()) {
        context.write(response, context.voidPromise());
      } else {
        context.write(response).addListener(ChannelFutureListener.CLOSE);
      }
    }
    context.flush();
  }

  @Override
  public void userEventTriggered(ChannelHandlerContext context, Object event) {
    if (event instanceof IdleStateEvent) {
      context.close();
    } else {
      context.fireUserEventTriggered(event);
    }
  }
}
