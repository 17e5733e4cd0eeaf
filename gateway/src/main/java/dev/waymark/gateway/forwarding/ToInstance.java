package dev.waymark.gateway.forwarding;

import dev.waymark.common.web.calls.Instances;
import dev.waymark.gateway.api.Operation;
import java.io.IOException;
import java.net.URI;
import org.springframework.cloud.gateway.filter.GatewayFilter;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.RouteToRequestUrlFilter;
import org.springframework.cloud.gateway.support.ServerWebExchangeUtils;
import org.springframework.cloud.gateway.support.TimeoutException;
import org.springframework.core.Ordered;
import org.springframework.http.HttpStatusCode;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import reactor.netty.channel.AbortedException;

/// Sends a proxied request to the next instance of its service; on a retry, to another.
final class ToInstance implements GatewayFilter, Ordered {
  private static final String TRIED = ToInstance.class.getName();

  private final Operation operation;
  private final Instances instances;
  private final EdgeCache cache;

  ToInstance(Operation operation, Instances instances, EdgeCache cache) {
    this.operation = operation;
    this.instances = instances;
    this.cache = cache;
  }

  @Override
  public int getOrder() {
    return RouteToRequestUrlFilter.ROUTE_TO_URL_FILTER_ORDER + 1;
  }

  @Override
  public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
    URI instance = instances.next(exchange.getAttribute(TRIED));
    exchange.getAttributes().put(TRIED, instance);
    // Byte for byte. The stock filter guesses whether a URL is encoded, and encodes some twice.
    URI asked = exchange.getRequest().getURI();
    String query = asked.getRawQuery() == null ? "" : "?" + asked.getRawQuery();
    exchange
        .getAttributes()
        .put(
            ServerWebExchangeUtils.GATEWAY_REQUEST_URL_ATTR,
            URI.create(instance.resolve("/") + asked.getRawPath().substring(1) + query));
    return chain
        .filter(exchange)
        .doOnSuccess(_ -> showWrite(exchange))
        .onErrorMap(
            ToInstance::isSilence,
            failure -> {
              instances.markDown(instance);
              return Upstreams.outage(operation, failure);
            });
  }

  /// Whoever changes something sees the change in their next read.
  private void showWrite(ServerWebExchange exchange) {
    HttpStatusCode status = exchange.getResponse().getStatusCode();
    if (!operation.isSafe()
        && !operation.isPublic()
        && status != null
        && status.is2xxSuccessful()) {
      cache.clear();
    }
  }

  private static boolean isSilence(Throwable failure) {
    return failure instanceof IOException
        || failure instanceof AbortedException
        || failure.getCause() instanceof TimeoutException;
  }
}
