package dev.waymark.gateway.door;

import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.gateway.api.Operation;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpHeadersFactory;
import io.netty.handler.codec.http.EmptyHttpHeaders;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpHeadersFactory;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/// One request, and what the [FrontDoor] has found out about it.
final class Visit {
  /// What goes in is a constant, or was checked as a header of the request.
  private static final HttpHeadersFactory UNCHECKED =
      DefaultHttpHeadersFactory.headersFactory().withValidation(false);

  final HttpRequest request;
  final long startNanos = System.nanoTime();

  /// For the answer, whoever gives it.
  final HttpHeaders answerHeaders = UNCHECKED.newHeaders();

  /// Both still percent-encoded.
  final String path;

  final String query;

  /// Null until it is found, and so for a request that asks for none.
  @Nullable Operation operation;

  Visit(HttpRequest request) {
    this.request = request;
    String target = UrlEscapes.complete(request.uri());
    request.setUri(target);
    int mark = target.indexOf('?');
    path = mark < 0 ? target : target.substring(0, mark);
    query = mark < 0 ? "" : target.substring(mark + 1);
  }

  @Nullable String header(CharSequence name) {
    return request.headers().get(name);
  }

  FullHttpResponse responseOf(LeanAnswer answer) {
    if (answer.isOutage()) {
      answerHeaders.set(HttpHeaderNames.RETRY_AFTER, "1");
    }
    if (answer.body().length > 0) {
      answerHeaders.set(
          HttpHeaderNames.CONTENT_TYPE,
          answer.isProblem()
              ? MediaType.APPLICATION_PROBLEM_JSON_VALUE
              : HttpHeaderValues.APPLICATION_JSON);
    }
    answerHeaders.setInt(HttpHeaderNames.CONTENT_LENGTH, answer.body().length);
    return new DefaultFullHttpResponse(
        request.protocolVersion(),
        HttpResponseStatus.valueOf(answer.status()),
        Unpooled.wrappedBuffer(answer.body()),
        answerHeaders,
        EmptyHttpHeaders.INSTANCE);
  }
}
