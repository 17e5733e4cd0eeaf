package dev.waymark.search;

import dev.waymark.search.content.Contents;
import jakarta.validation.constraints.NotEmpty;
import java.util.Set;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.validation.annotation.Validated;

@SpringBootApplication
@ConfigurationPropertiesScan
public class WebSearchApplication {
  /// Bound only so that a misspelt role stops the service from starting.
  @Validated
  @ConfigurationProperties("waymark")
  record Roles(@NotEmpty Set<Name> roles) {
    enum Name {
      CRAWL,
      INDEX,
      SEARCH
    }
  }

  static void main(String[] arguments) {
    SpringApplication.run(WebSearchApplication.class, arguments);
  }

  @Bean
  Contents contents() {
    return new Contents();
  }
}
