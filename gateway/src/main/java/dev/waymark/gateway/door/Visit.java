package dev.waymark.gateway.door;

import dev.waymark.common.tracing.Span;
import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.lean.LeanRequest;
import dev.waymark.common.web.lean.UrlEscapes;
import dev.waymark.common.web.problems.GoogleErrors;
import dev.waymark.gateway.api.Operation;
import dev.waymark.gateway.callers.Callers;
import dev.waymark.gateway.overload.Place;
import io.netty.handler.codec.http.DefaultHttpHeadersFactory;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpHeadersFactory;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/// One request, and what the [FrontDoor] has found out about it.
final class Visit {
  /// What goes in is a constant, or was checked as a header of the request.
  private static final HttpHeadersFactory UNCHECKED =
      DefaultHttpHeadersFactory.headersFactory().withValidation(false);

  final HttpRequest request;
  final Callers.Peer peer;
  final long startNanos = System.nanoTime();

  /// For the answer, whoever gives it.
  final HttpHeaders answerHeaders = UNCHECKED.newHeaders();

  /// The path and the query string, byte for byte.
  final String target;

  /// Both still percent-encoded.
  final String path;

  final String query;

  /// Null until it is found, and so for a request that asks for none.
  @Nullable Operation operation;

  Span span = Span.NONE;

  /// Of a proxied request. One on the lean route takes a place only if the edge cache misses.
  Place place = Place.NONE;

  Visit(HttpRequest request, Callers.Peer peer) {
    this.peer = peer;
    this.request = request;
    target = request.uri();
    String escaped = UrlEscapes.complete(target);
    request.setUri(escaped);
    int mark = escaped.indexOf('?');
    path = mark < 0 ? escaped : escaped.substring(0, mark);
    query = mark < 0 ? "" : escaped.substring(mark + 1);
  }

  @Nullable String header(CharSequence name) {
    return request.headers().get(name);
  }

  LeanRequest toLean(Operation operation, Caller caller, byte[] body) {
    var headers = new HashMap<String, String>();
    copyHeader("origin", headers);
    operation.leanHeaders().forEach(name -> copyHeader(name, headers));
    return new LeanRequest(caller, request.method().equals(HttpMethod.HEAD), target, headers, body)
        .within(span.trace());
  }

  private void copyHeader(String name, Map<String, String> copies) {
    String value =
        switch (name) {
          case LeanRequest.CLIENT_ADDRESS -> peer.addressOf(request.headers());
          case LeanRequest.CLIENT_COUNTRY -> peer.countryOf(request.headers());
          default -> header(name);
        };
    if (value != null) {
      copies.put(name, value);
    }
  }

  FullHttpResponse responseOf(LeanAnswer answer) {
    boolean forGoogle =
        answer.status() >= HttpStatus.BAD_REQUEST.value() && GoogleErrors.applyTo(path);
    return (forGoogle ? answer.asGoogleError() : answer)
        .toResponse(request.protocolVersion(), answerHeaders);
  }
}
