package dev.waymark.gateway.door;

import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.gateway.api.Operation;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import reactor.core.publisher.Mono;
import reactor.netty.http.server.HttpServerRequest;
import reactor.netty.http.server.HttpServerResponse;

/// One request, and what the [FrontDoor] has found out about it.
final class Visit {
  final HttpServerRequest request;
  final HttpServerResponse response;
  final long startNanos = System.nanoTime();

  /// Both as they were sent, still encoded.
  final String path;

  final String query;

  /// Null until it is found, and so for a request that asks for none.
  @Nullable Operation operation;

  Visit(HttpServerRequest request, HttpServerResponse response) {
    this.request = request;
    this.response = response;
    String target = request.uri();
    int mark = target.indexOf('?');
    path = mark < 0 ? target : target.substring(0, mark);
    query = mark < 0 ? "" : target.substring(mark + 1);
  }

  @Nullable String header(CharSequence name) {
    return request.requestHeaders().get(name);
  }

  Mono<Void> reply(LeanAnswer answer) {
    response.status(answer.status());
    if (answer.isOutage()) {
      response.header(HttpHeaderNames.RETRY_AFTER, "1");
    }
    if (answer.body().length == 0) {
      return response.send();
    }
    response.header(
        HttpHeaderNames.CONTENT_TYPE,
        answer.isProblem()
            ? MediaType.APPLICATION_PROBLEM_JSON_VALUE
            : HttpHeaderValues.APPLICATION_JSON);
    response.responseHeaders().setInt(HttpHeaderNames.CONTENT_LENGTH, answer.body().length);
    return response.sendObject(Unpooled.wrappedBuffer(answer.body())).then();
  }
}
