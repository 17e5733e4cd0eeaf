package dev.waymark.gateway.routing;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.web.calls.ServiceAddresses;
import java.io.IOException;
import java.net.URI;
import org.springframework.cloud.gateway.filter.GatewayFilter;
import org.springframework.cloud.gateway.filter.RouteToRequestUrlFilter;
import org.springframework.cloud.gateway.route.RouteLocator;
import org.springframework.cloud.gateway.route.builder.RouteLocatorBuilder;
import org.springframework.cloud.gateway.support.ServerWebExchangeUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class Routes {
  @Bean
  RouteLocator serviceRoutes(RouteLocatorBuilder routes, ServiceAddresses platform) {
    URI typeahead = platform.instancesOf("typeahead-service").getFirst();
    return routes
        .routes()
        .route(
            "typeahead-service",
            route ->
                route
                    .path("/api/v1/suggest", "/api/v1/searches", "/api/v1/queries/**")
                    .filters(filters ->
                        filters.filter(
                            forwardTo(typeahead),
                            RouteToRequestUrlFilter.ROUTE_TO_URL_FILTER_ORDER + 1))
                    .uri(typeahead))
        .build();
  }

  /// Passes the path and query on byte for byte. The stock filter guesses whether they are encoded,
  /// and encodes some of them a second time.
  private static GatewayFilter forwardTo(URI service) {
    return (exchange, chain) -> {
      URI asked = exchange.getRequest().getURI();
      String query = asked.getRawQuery() == null ? "" : "?" + asked.getRawQuery();
      exchange
          .getAttributes()
          .put(
              ServerWebExchangeUtils.GATEWAY_REQUEST_URL_ATTR,
              URI.create(service + asked.getRawPath() + query));
      return chain
          .filter(exchange)
          .onErrorMap(
              IOException.class, e -> new UnavailableException("The service is unavailable", e));
    };
  }
}
