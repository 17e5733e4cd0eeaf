package dev.waymark.common.web.access;

import org.springframework.boot.webflux.autoconfigure.WebFluxRegistrations;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.MethodParameter;
import org.springframework.web.reactive.BindingContext;
import org.springframework.web.reactive.config.WebFluxConfigurer;
import org.springframework.web.reactive.result.method.SyncHandlerMethodArgumentResolver;
import org.springframework.web.reactive.result.method.annotation.ArgumentResolverConfigurer;
import org.springframework.web.reactive.result.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.server.ServerWebExchange;

@Configuration(proxyBeanMethods = false)
@Import(CallerProofs.class)
public class AccessConfiguration implements WebFluxConfigurer {
  @Bean
  WebFluxRegistrations guardedRoutes(CallerProofs proofs) {
    return new WebFluxRegistrations() {
      @Override
      public RequestMappingHandlerMapping getRequestMappingHandlerMapping() {
        return new GuardedRoutes(proofs);
      }
    };
  }

  @Override
  public void configureArgumentResolvers(ArgumentResolverConfigurer resolvers) {
    resolvers.addCustomResolver(
        new SyncHandlerMethodArgumentResolver() {
          @Override
          public boolean supportsParameter(MethodParameter parameter) {
            return parameter.getParameterType() == Access.class;
          }

          @Override
          public Object resolveArgumentValue(
              MethodParameter parameter, BindingContext context, ServerWebExchange exchange) {
            return exchange.getRequiredAttribute(GuardedRoutes.ACCESS);
          }
        });
  }
}
