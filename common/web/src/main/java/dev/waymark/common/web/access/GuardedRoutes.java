package dev.waymark.common.web.access;

import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.identity.Caller;
import dev.waymark.common.web.identity.CallerProofs;
import dev.waymark.common.web.problems.Problems;
import java.lang.reflect.Method;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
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

  private final Supplier<Directory> directory;

  GuardedRoutes(CallerProofs proofs, Supplier<Directory> directory) {
    this.proofs = proofs;
    this.directory = directory;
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
    return super.getHandlerInternal(exchange)
        .delayUntil(method -> Mono.fromFuture(admit(method, exchange)));
  }

  private CompletableFuture<?> admit(HandlerMethod method, ServerWebExchange exchange) {
    var request = exchange.getRequest();
    Caller caller =
        proofs
            .verify(request.getHeaders().getFirst(CallerProofs.HEADER))
            .orElseThrow(() -> Problems.unauthorised("Requests must come through the gateway"));
    Requires rule = method.getMethodAnnotation(Requires.class);
    // Only Spring's own answer to OPTIONS has no rule.
    Role required = rule == null ? Role.ANYONE : rule.value();
    var access =
        new Access(
            directory,
            caller,
            required,
            request.getQueryParams().getFirst("site"),
            request.getHeaders().getOrigin());
    exchange.getAttributes().put(ACCESS, access);
    return access.admit();
  }
}
