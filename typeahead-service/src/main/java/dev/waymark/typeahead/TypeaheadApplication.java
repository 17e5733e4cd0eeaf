package dev.waymark.typeahead;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;

@SpringBootApplication
@ConfigurationPropertiesScan
public class TypeaheadApplication {
  static void main(String[] arguments) {
    SpringApplication.run(TypeaheadApplication.class, arguments);
  }
}
