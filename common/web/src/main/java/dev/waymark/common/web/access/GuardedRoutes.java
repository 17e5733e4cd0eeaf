package dev.waymark.common.web.access;

import dev.waymark.common.web.problems.Problems;
import java.lang.reflect.Method;
import org.springframework.http.HttpStatus;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.reactive.result.method.RequestMappingInfo;
import org.springframework.web.reactive.result.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/// Finds a request's controller method and holds the caller to its [Requires], before any of the
/// body is read.
final class GuardedRoutes extends RequestMappingHandlerMapping {
  static final String ACCESS = Access.class.getName();

  private final CallerProofs proofs;

  GuardedRoutes(CallerProofs proofs) {
    this.proofs = proofs;
  }

  @Override
  protected void registerHandlerMethod(Object handler, Method method, RequestMappingInfo route) {
    if (!method.isAnnotationPresent(Requires.class)) {
      throw new IllegalStateException(method + " must say who may call it, with @Requires");
    }
    super.registerHandlerMethod(handler, method, route);
  }

  @Override
  public Mono<HandlerMethod> getHandlerInternal(ServerWebExchange exchange) {
    return super.getHandlerInternal(exchange).doOnNext(method -> admit(method, exchange));
  }

  private void admit(HandlerMethod method, ServerWebExchange exchange) {
    var request = exchange.getRequest();
    Caller caller =
        proofs
            .verify(request.getHeaders().getFirst(CallerProofs.HEADER))
            .orElseThrow(() -> Problems.unauthorised("Requests must come through the gateway"));
    Requires rule = method.getMethodAnnotation(Requires.class);
    // Only Spring's own answer to OPTIONS has no rule.
    Role required = rule == null ? Role.ANYONE : rule.value();
    if (required != Role.ANYONE && caller.kind() == Caller.Kind.VISITOR) {
      throw Problems.unauthorised("This needs a key, in the header Authorization: Bearer KEY");
    }
    if ((required == Role.SERVICE) != (caller.kind() == Caller.Kind.SERVICE)) {
      throw Problems.refusal(HttpStatus.FORBIDDEN, "This key may not do that");
    }
    exchange
        .getAttributes()
        .put(ACCESS, new Access(caller, request.getQueryParams().getFirst("site")));
  }
}
