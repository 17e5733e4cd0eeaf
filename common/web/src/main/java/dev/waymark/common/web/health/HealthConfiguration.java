package dev.waymark.common.web.health;

import dev.waymark.common.health.ServerCheck;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.RedisConnectionFactory;

@Configuration(proxyBeanMethods = false)
public class HealthConfiguration {
  @Bean
  Dependencies dependencies() {
    return new Dependencies();
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(RedisConnectionFactory.class)
  static class WithRedis {
    @Bean
    ServerCheck redisCheck(RedisConnectionFactory redis) {
      return new ServerCheck(
          "redis",
          () -> {
            try (RedisConnection connection = redis.getConnection()) {
              connection.ping();
            }
          });
    }
  }
}
