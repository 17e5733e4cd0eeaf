package dev.waymark.aggregator;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;

@SpringBootApplication
@ConfigurationPropertiesScan
public class AggregatorApplication {
  static void main(String[] arguments) {
    SpringApplication.run(AggregatorApplication.class, arguments);
  }
}
