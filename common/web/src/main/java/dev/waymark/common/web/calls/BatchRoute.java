package dev.waymark.common.web.calls;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.identity.CallerProofs;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.boot.reactor.netty.NettyRouteProvider;
import reactor.core.publisher.Mono;
import reactor.netty.http.server.HttpServerRequest;
import reactor.netty.http.server.HttpServerResponse;
import reactor.netty.http.server.HttpServerRoutes;
import reactor.netty.http.server.WebsocketServerSpec;
import reactor.netty.http.websocket.WebsocketInbound;

/// The serving end of a [Batcher]: a route, ahead of Spring's dispatcher, for services only.
public final class BatchRoute implements NettyRouteProvider {
  private static final WebsocketServerSpec SOCKET =
      WebsocketServerSpec.builder().maxFramePayloadLength(Link.MAX_FRAME_BYTES).build();

  /// How long a caller has to hang up after a goodbye. One that is frozen never does, nor one whose
  /// event loops have ended in a JVM that lives on.
  private static final Duration PARTING = Duration.ofSeconds(2);

  /// Gives an answer for each request that arrived together, in order. Each is sent when it is
  /// ready, so a slow one holds up no other. It runs on an event loop, and must not block.
  @FunctionalInterface
  public interface Handler {
    List<CompletableFuture<byte[]>> answer(List<byte[]> requests);
  }

  private final String path;
  private final CallerProofs proofs;
  private final Handler handler;

  public BatchRoute(String path, CallerProofs proofs, Handler handler) {
    this.path = path;
    this.proofs = proofs;
    this.handler = handler;
  }

  @Override
  public HttpServerRoutes apply(HttpServerRoutes routes) {
    return routes.route(request -> request.uri().equals(path), this::admit);
  }

  private Mono<Void> admit(HttpServerRequest request, HttpServerResponse response) {
    Optional<Caller> caller;
    try {
      caller = proofs.verify(request.requestHeaders().get(CallerProofs.HEADER));
    } catch (UnavailableException _) {
      return response.status(HttpResponseStatus.SERVICE_UNAVAILABLE).send();
    }
    if (!caller.equals(Optional.of(Caller.SERVICE))) {
      return response.status(HttpResponseStatus.UNAUTHORIZED).send();
    }
    return response.sendWebsocket((inbound, _) -> serve(inbound), SOCKET);
  }

  @SuppressWarnings(
      "FutureReturnValueIgnored") // Adding or removing a listener returns the same future.
  private Mono<Void> serve(WebsocketInbound inbound) {
    Channel channel = Link.channelOf(inbound);
    var link = new Link();
    var unanswered = new AtomicInteger();
    // A graceful shutdown begins by closing the listening socket, and then waits for this one.
    ChannelFuture stopping = channel.parent().closeFuture();
    ChannelFutureListener goodbye =
        _ -> {
          link.send(Link.GOODBYE, new byte[0]);
          hangUpOnceAnswered(channel, unanswered);
        };
    stopping.addListener(goodbye);
    return link.open(inbound)
        .doOnNext(requests -> answer(requests, link, channel, unanswered))
        .doFinally(_ -> stopping.removeListener(goodbye))
        .then();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Whatever fails, the connection ends.
  private static void hangUpOnceAnswered(Channel channel, AtomicInteger unanswered) {
    Runnable hangUp =
        () ->
            channel
                .writeAndFlush(new CloseWebSocketFrame())
                .addListener(ChannelFutureListener.CLOSE);
    Runnable check =
        () -> {
          if (unanswered.get() == 0) {
            channel.eventLoop().execute(hangUp); // Behind the sending of the last answer.
          } else if (channel.isOpen()) {
            hangUpOnceAnswered(channel, unanswered);
          }
        };
    channel.eventLoop().schedule(check, PARTING.toMillis(), TimeUnit.MILLISECONDS);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback gets the outcome.
  private void answer(
      List<Link.Message> requests, Link link, Channel channel, AtomicInteger unanswered) {
    unanswered.addAndGet(requests.size());
    Iterator<CompletableFuture<byte[]>> answers =
        handler.answer(requests.stream().map(Link.Message::body).toList()).iterator();
    for (Link.Message request : requests) {
      answers
          .next()
          .whenComplete((answer, failure) -> {
            if (failure == null) {
              link.send(request.number(), answer);
            } else {
              channel.pipeline().fireExceptionCaught(failure);
            }
            unanswered.decrementAndGet();
          });
    }
  }
}
