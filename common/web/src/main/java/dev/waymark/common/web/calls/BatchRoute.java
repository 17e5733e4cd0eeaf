package dev.waymark.common.web.calls;

import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.identity.CallerProofs;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.List;
import java.util.Optional;
import org.springframework.boot.reactor.netty.NettyRouteProvider;
import reactor.core.publisher.Mono;
import reactor.netty.http.server.HttpServerRequest;
import reactor.netty.http.server.HttpServerResponse;
import reactor.netty.http.server.HttpServerRoutes;

/// The serving end of a [Batcher]: a route, ahead of Spring's dispatcher, for services only.
public final class BatchRoute implements NettyRouteProvider {
  /// Answers each request of a batch, in order. It runs on an event loop, and must not block.
  @FunctionalInterface
  public interface Handler {
    Mono<List<byte[]>> answer(List<byte[]> requests);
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
    return routes.route(request -> request.uri().equals(path), this::serve);
  }

  private Mono<Void> serve(HttpServerRequest request, HttpServerResponse response) {
    Optional<Caller> caller = proofs.verify(request.requestHeaders().get(CallerProofs.HEADER));
    if (!caller.equals(Optional.of(Caller.SERVICE))) {
      return response.status(HttpResponseStatus.UNAUTHORIZED).send();
    }
    return response
        .send(
            request
                .receive()
                .aggregate()
                .asByteArray()
                .flatMap(batch -> handler.answer(Frames.split(batch)))
                .map(answers -> Unpooled.wrappedBuffer(Frames.join(answers))))
        .then();
  }
}
