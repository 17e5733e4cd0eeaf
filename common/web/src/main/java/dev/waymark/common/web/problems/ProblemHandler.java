package dev.waymark.common.web.problems;

import dev.waymark.common.tracing.Trace;
import org.slf4j.MDC;
import org.springframework.boot.webflux.error.ErrorWebExceptionHandler;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.ErrorResponse;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;

/// Answers every failed request with its problem detail, whatever the request said it accepts.
@Order(-2)
public final class ProblemHandler implements ErrorWebExceptionHandler {
  private final JsonMapper json;

  ProblemHandler(JsonMapper json) {
    this.json = json;
  }

  @Override
  public Mono<Void> handle(ServerWebExchange exchange, Throwable failure) {
    var response = exchange.getResponse();
    if (response.isCommitted()) {
      // Breaks the connection, so that half an answer cannot pass for a whole one.
      return Mono.error(failure);
    }
    ErrorResponse problem;
    HttpHeaders sent = exchange.getRequest().getHeaders();
    try (var _ = MDC.putCloseable("requestId", sent.getFirst(TraceHeaders.REQUEST_ID));
        var _ = MDC.putCloseable(Trace.HEADER, sent.getFirst(Trace.HEADER))) {
      problem = Problems.of(failure);
    }
    boolean forGoogle = GoogleErrors.applyTo(exchange.getRequest().getPath().value());
    byte[] detail = json.writeValueAsBytes(problem.getBody());
    byte[] body = forGoogle ? GoogleErrors.of(detail) : detail;
    response.setStatusCode(problem.getStatusCode());
    HttpHeaders headers = response.getHeaders();
    headers.putAll(problem.getHeaders());
    headers.remove(HttpHeaders.CONTENT_DISPOSITION);
    headers.remove(HttpHeaders.TRANSFER_ENCODING);
    headers.setContentType(
        forGoogle ? MediaType.APPLICATION_JSON : MediaType.APPLICATION_PROBLEM_JSON);
    headers.setContentLength(body.length);
    return response.writeWith(Mono.just(response.bufferFactory().wrap(body)));
  }
}
