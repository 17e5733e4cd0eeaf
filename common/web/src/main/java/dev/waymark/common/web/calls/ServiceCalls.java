package dev.waymark.common.web.calls;

import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.identity.CallerProofs;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelOption;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;
import reactor.core.scheduler.Schedulers;
import reactor.netty.http.client.HttpClient;
import reactor.netty.http.client.WebsocketClientSpec;
import reactor.netty.resources.ConnectionProvider;
import reactor.netty.resources.LoopResources;

/// Calls other services' internal routes, as [Caller#SERVICE].

public final class ServiceCalls implements AutoCloseable {
  private static final int CONNECT_TIMEOUT_MILLIS = 1000;

  /// A balancer such as kube-proxy picks an instance once for each connection.
  private static final Duration CONNECTION_LIFETIME = Duration.ofSeconds(30);

  private static final WebsocketClientSpec SOCKET =
      WebsocketClientSpec.builder().maxFramePayloadLength(Link.MAX_FRAME_BYTES).build();

  private final CallerProofs proofs;
  private final ConnectionProvider connections =
      ConnectionProvider.builder("services")
          .maxConnections(64)
          .maxLifeTime(CONNECTION_LIFETIME)
          .build();
  private final HttpClient http;
  private final LoopResources loops;
  private final Sinks.Empty<Void> closed = Sinks.empty();

  ServiceCalls(CallerProofs proofs, LoopResources loops) {
    this.loops = loops;
    this.proofs = proofs;
    http =
        HttpClient.create(connections)
            .runOn(loops)
            .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, CONNECT_TIMEOUT_MILLIS);
  }

  /// Fails unless the whole answer, with status 200, arrives in time.
  public Mono<byte[]> post(URI url, byte[] body, Duration timeout) {
    return http.post()
        .uri(url)
        .send((request, out) -> {
          request.header(CallerProofs.HEADER, proofs.sign(Caller.SERVICE));
          request.header(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_OCTET_STREAM_VALUE);
          return out.send(Mono.just(Unpooled.wrappedBuffer(body)));
        })
        .responseSingle((response, content) ->
            response.status().code() == HttpStatus.OK.value()
                ? content.asByteArray().defaultIfEmpty(new byte[0])
                : Mono.<byte[]>error(new IOException(url + " answered " + response.status())))
        .timeout(timeout, Schedulers.parallel());
  }

  /// A client for the [BatchRoute] at `url`.
  public Batcher batcher(URI url, Duration timeout) {
    return new Batcher(() ->
        new Conversation(
            HttpClient.newConnection()
                .runOn(loops)
                .headers(headers -> headers.set(CallerProofs.HEADER, proofs.sign(Caller.SERVICE)))
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, CONNECT_TIMEOUT_MILLIS)
                .websocket(SOCKET)
                .uri(url),
            timeout,
            CONNECTION_LIFETIME));
  }

  Mono<Void> closed() {
    return closed.asMono();
  }

  @Override
  public void close() {
    closed.emitEmpty(Sinks.EmitFailureHandler.FAIL_FAST);
    connections.dispose();
  }
}
