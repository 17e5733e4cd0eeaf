package dev.waymark.gateway.forwarding;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.web.calls.Instances;
import dev.waymark.gateway.api.Api;
import dev.waymark.gateway.api.Operation;
import org.springframework.cloud.gateway.config.HttpClientCustomizer;
import org.springframework.cloud.gateway.filter.factory.RetryGatewayFilterFactory;
import org.springframework.cloud.gateway.route.RouteLocator;
import org.springframework.cloud.gateway.route.builder.RouteLocatorBuilder;
import org.springframework.cloud.gateway.support.RouteMetadataUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import reactor.netty.resources.LoopResources;

/// A Spring Cloud Gateway route for each operation that is not lean.
@Configuration(proxyBeanMethods = false)
class ProxyRoutes {
  @Bean
  HttpClientCustomizer onOwnLoops(LoopResources loops) {
    return client -> client.runOn(loops);
  }

  @Bean
  RouteLocator serviceRoutes(
      RouteLocatorBuilder builder,
      Api api,
      Upstreams upstreams,
      EdgeCache cache,
      ForwardingSettings settings) {
    RouteLocatorBuilder.Builder routes = builder.routes();
    for (Operation operation : api.operations()) {
      if (operation.way() == Operation.Way.PROXIED
          && !operation.service().equals(Operation.GATEWAY)) {
        Instances instances = upstreams.of(operation);
        routes.route(
            operation.id(),
            route ->
                route
                    .path(operation.path())
                    .and()
                    .method(
                        operation.isRead()
                            ? new HttpMethod[] {HttpMethod.GET, HttpMethod.HEAD}
                            : new HttpMethod[] {operation.method()})
                    .filters(filters ->
                        (operation.isRead() ? filters.retry(ProxyRoutes::onceInAnOutage) : filters)
                            .preserveHostHeader()
                            .filter(new ToInstance(operation, instances, cache)))
                    .metadata(
                        RouteMetadataUtils.RESPONSE_TIMEOUT_ATTR,
                        requireNonNullElse(operation.timeout(), settings.timeout()).toMillis())
                    .uri(instances.urls().getFirst()));
      }
    }
    return routes.build();
  }

  @SuppressWarnings("unchecked") // setExceptions takes generic varargs.
  private static void onceInAnOutage(RetryGatewayFilterFactory.RetryConfig retry) {
    retry
        .setRetries(1)
        .setMethods(HttpMethod.GET, HttpMethod.HEAD)
        .setSeries()
        .setStatuses(HttpStatus.SERVICE_UNAVAILABLE)
        .setExceptions(UnavailableException.class);
  }
}
