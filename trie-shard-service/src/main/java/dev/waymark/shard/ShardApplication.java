package dev.waymark.shard;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;

@SpringBootApplication
@ConfigurationPropertiesScan
public class ShardApplication {
  static void main(String[] arguments) {
    SpringApplication.run(ShardApplication.class, arguments);
  }
}
