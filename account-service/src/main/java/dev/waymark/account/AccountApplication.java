package dev.waymark.account;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;

@SpringBootApplication
@ConfigurationPropertiesScan
public class AccountApplication {
  static void main(String[] arguments) {
    SpringApplication.run(AccountApplication.class, arguments);
  }
}
