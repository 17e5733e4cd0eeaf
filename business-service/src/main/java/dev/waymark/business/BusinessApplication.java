package dev.waymark.business;

import dev.waymark.common.cache.Outbox;
import dev.waymark.common.messaging.Kafka;
import dev.waymark.common.places.published.ImageUrls;
import dev.waymark.common.places.published.PlaceKeys;
import dev.waymark.common.tracing.Spans;
import java.time.Clock;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;

@SpringBootApplication
@ConfigurationPropertiesScan
@EnableConfigurationProperties(ImageUrls.class)
public class BusinessApplication {
  static void main(String[] arguments) {
    SpringApplication.run(BusinessApplication.class, arguments);
  }

  @Bean
  Outbox outbox(JdbcClient jdbc, Kafka kafka, Clock clock, Spans spans) {
    return new Outbox(PlaceKeys.CACHE, jdbc, kafka, clock, spans);
  }
}
