package dev.waymark.account;

import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/// Drops the type of a body that is empty. `curl -d ''` and many HTTP libraries call it a form,
/// which a route whose body is optional would refuse.
@Component
final class EmptyBodies implements WebFilter {
  @Override
  public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
    return chain.filter(
        exchange.getRequest().getHeaders().getContentLength() == 0
            ? exchange
                .mutate()
                .request(
                    request -> request.headers(headers -> headers.remove(HttpHeaders.CONTENT_TYPE)))
                .build()
            : exchange);
  }
}
