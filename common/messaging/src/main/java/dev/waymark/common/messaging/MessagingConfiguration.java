package dev.waymark.common.messaging;

import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.context.annotation.Bean;

@AutoConfiguration
@EnableConfigurationProperties(KafkaProperties.class)
class MessagingConfiguration {
  @Bean
  Kafka kafka(KafkaProperties properties) {
    return new Kafka(properties);
  }
}
