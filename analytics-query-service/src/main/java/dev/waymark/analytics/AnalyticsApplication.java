package dev.waymark.analytics;

import jakarta.validation.constraints.NotEmpty;
import java.util.Set;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.validation.annotation.Validated;

@SpringBootApplication
@ConfigurationPropertiesScan
public class AnalyticsApplication {

  /// Bound only so that a misspelt role stops the service from starting.
  @Validated
  @ConfigurationProperties("waymark")
  record Roles(@NotEmpty Set<Name> roles) {
    enum Name {
      COLLECT,
      BUILD,
      QUERY
    }
  }

  static void main(String[] arguments) {
    SpringApplication.run(AnalyticsApplication.class, arguments);
  }
}
