package dev.waymark.gateway.door;

import dev.waymark.common.web.directory.Directory;
import java.time.Duration;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.reactor.netty.NettyReactiveWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import reactor.netty.NettyPipeline;
import tools.jackson.databind.json.JsonMapper;

@Configuration(proxyBeanMethods = false)
class DoorConfiguration {
  /// Longer than an upload may wait for its turn, during which nothing of it is read.
  private static final Duration READ_TIMEOUT = Duration.ofMinutes(2);

  /// A customiser and not a route bean, which the management port would inherit.
  @Bean
  WebServerFactoryCustomizer<NettyReactiveWebServerFactory> frontDoorFirst(
      FrontDoor door, JsonMapper json) {
    var urlEscapes = new UrlEscapes();
    var finalTouches = new FinalTouches(json);
    return factory -> {
      factory.addRouteProviders(routes -> routes.route(_ -> true, door::serve));
      factory.addServerCustomizers(server ->
          server
              .readTimeout(READ_TIMEOUT)
              .doOnChannelInit((_, channel, _) ->
                  channel
                      .pipeline()
                      .addAfter(NettyPipeline.HttpCodec, "urlEscapes", urlEscapes)
                      .addAfter(NettyPipeline.HttpCodec, "finalTouches", finalTouches)));
    };
  }

  @Bean
  HealthIndicator serving(Directory directory) {
    return () -> (directory.isLoaded() ? Health.up() : Health.outOfService()).build();
  }
}
