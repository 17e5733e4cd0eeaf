package dev.waymark.common.web.access;

import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.identity.CallerProofs;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.webflux.autoconfigure.WebFluxRegistrations;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.reactive.BindingContext;
import org.springframework.web.reactive.config.WebFluxConfigurer;
import org.springframework.web.reactive.result.method.SyncHandlerMethodArgumentResolver;
import org.springframework.web.reactive.result.method.annotation.ArgumentResolverConfigurer;
import org.springframework.web.reactive.result.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.server.ServerWebExchange;

@Configuration(proxyBeanMethods = false)
public class AccessConfiguration implements WebFluxConfigurer {
  @Bean
  WebFluxRegistrations guardedRoutes(CallerProofs proofs, ObjectProvider<Directory> directory) {
    return new WebFluxRegistrations() {
      @Override
      public RequestMappingHandlerMapping getRequestMappingHandlerMapping() {
        return new GuardedRoutes(proofs, SingletonSupplier.of(directory::getObject)::obtain);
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
