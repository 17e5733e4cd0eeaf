package dev.waymark.common.web.calls;

import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.identity.CallerProofs;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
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
    Optional<Caller> caller = proofs.verify(request.requestHeaders().get(CallerProofs.HEADER));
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
    // A graceful shutdown begins by closing the listening socket, and then waits for this one.
    ChannelFuture stopping = channel.parent().closeFuture();
    ChannelFutureListener goodbye = _ -> link.send(Link.GOODBYE, new byte[0]);
    stopping.addListener(goodbye);
    return link.open(inbound)
        .doOnNext(requests -> answer(requests, link, channel))
        .doFinally(_ -> stopping.removeListener(goodbye))
        .then();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback gets the outcome.
  private void answer(List<Link.Message> requests, Link link, Channel channel) {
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
          });
    }
  }
}
