package dev.waymark.gateway.door;

import dev.waymark.common.web.directory.Directory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class DoorConfiguration {
  @Bean
  HealthIndicator serving(Directory directory) {
    return () -> (directory.isLoaded() ? Health.up() : Health.outOfService()).build();
  }
}
