package dev.waymark.shortener;

import dev.waymark.common.cache.Outbox;
import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.tracing.Spans;
import dev.waymark.shortener.links.Link;
import jakarta.validation.constraints.NotEmpty;
import java.time.Clock;
import java.util.Set;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.validation.annotation.Validated;

@SpringBootApplication
@ConfigurationPropertiesScan
public class ShortenerApplication {
  /// Bound only so that a misspelt role stops the service from starting.
  @Validated
  @ConfigurationProperties("waymark")
  record Roles(@NotEmpty Set<Name> roles) {
    enum Name {
      CREATE,
      REDIRECT
    }
  }

  static void main(String[] arguments) {
    SpringApplication.run(ShortenerApplication.class, arguments);
  }

  /// Both roles change links: a visit may use one up.
  @Bean
  Outbox outbox(JdbcClient jdbc, Kafka kafka, Clock clock, Spans spans) {
    return new Outbox(Link.CACHE, jdbc, kafka, clock, spans);
  }
}
