package dev.waymark.common.messaging;

import dev.waymark.common.health.ServerCheck;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.kafka.autoconfigure.KafkaConnectionDetails;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.context.annotation.Bean;

@AutoConfiguration
@EnableConfigurationProperties(KafkaProperties.class)
class MessagingConfiguration {
  @Bean
  Kafka kafka(KafkaProperties properties, KafkaConnectionDetails connection) {
    return new Kafka(properties, connection);
  }

  @Bean
  ServerCheck kafkaCheck(Kafka kafka) {
    return new ServerCheck("kafka", kafka::ping);
  }
}
