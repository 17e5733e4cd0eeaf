package dev.waymark.gateway.door;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.lean.LeanAnswer;
import dev.waymark.common.web.problems.Problems;
import dev.waymark.gateway.api.Api;
import dev.waymark.gateway.api.Operation;
import dev.waymark.gateway.callers.Callers;
import dev.waymark.gateway.limits.RateLimits;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import reactor.core.publisher.Mono;
import reactor.netty.channel.AbortedException;
import reactor.netty.http.server.HttpServerRequest;
import reactor.netty.http.server.HttpServerResponse;
import tools.jackson.databind.json.JsonMapper;

/// Admits every request, and then forwards it the lean way or hands it to Spring Cloud Gateway.
///
/// It works on Reactor Netty's own request, ahead of all of Spring, because that is the only place
/// that both ways pass through: a `WebFilter`, such as Spring Security's, would cost a lean request
/// more than all the rest of its journey.
@Component
final class FrontDoor {
  private final Api api;
  private final Callers callers;
  private final RateLimits limits;
  private final CrossOrigin crossOrigin;
  private final Handover handover;
  private final RequestMetrics metrics;
  private final JsonMapper json;

  FrontDoor(
      Api api,
      Callers callers,
      RateLimits limits,
      CrossOrigin crossOrigin,
      Handover handover,
      RequestMetrics metrics,
      JsonMapper json) {
    this.api = api;
    this.callers = callers;
    this.limits = limits;
    this.crossOrigin = crossOrigin;
    this.handover = handover;
    this.metrics = metrics;
    this.json = json;
  }

  Mono<Void> serve(HttpServerRequest request, HttpServerResponse response) {
    var visit = new Visit(request, response);
    Tracing.identify(visit);
    return Mono.defer(() -> admit(visit))
        .onErrorResume(failure -> refuse(visit, failure))
        .doFinally(ending -> metrics.record(visit, ending));
  }

  private Mono<Void> admit(Visit visit) {
    boolean preflight = CrossOrigin.isPreflight(visit);
    String method =
        preflight
            ? requireNonNull(visit.header(HttpHeaderNames.ACCESS_CONTROL_REQUEST_METHOD))
            : visit.request.method().name();
    Operation operation = api.find(method, visit.path);
    visit.operation = operation;
    CrossOrigin.permit(visit, operation);
    return Mono.fromFuture(identify(visit))
        .flatMap(caller -> {
          if (preflight) {
            return crossOrigin.answerPreflight(visit, operation);
          }
          if (caller.kind() == Caller.Kind.USER) {
            visit.response.header(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE);
          } else if (!operation.isPublic()) {
            throw Problems.keyRequired();
          }
          return handover.forward(visit, operation, caller);
        });
  }

  /// Charges the request to its key or, if it has no valid one, to its client.
  private CompletableFuture<Caller> identify(Visit visit) {
    long client = callers.clientOf(visit.request);
    return callers
        .keyOf(visit.request)
        .handle((key, refusal) -> {
          if (refusal != null || key.isEmpty()) {
            limits.chargeClient(client);
            if (refusal != null) {
              throw new CompletionException(refusal);
            }
            return Caller.visitor(client);
          }
          if (!key.get().holder().admin()) {
            limits.chargeKey(key.get().hash());
          }
          return Caller.user(key.get().holder().id(), client);
        });
  }

  private Mono<Void> refuse(Visit visit, Throwable failure) {
    if (visit.response.hasSentHeaders()
        || AbortedException.isConnectionReset(failure)
        || failure instanceof AbortedException) {
      return Mono.error(failure);
    }
    ErrorResponse problem = Problems.of(failure);
    problem.getHeaders().forEach(visit.response.responseHeaders()::set);
    return visit.reply(LeanAnswer.of(problem, json));
  }
}
