package dev.waymark.geo;

import dev.waymark.common.places.published.ImageUrls;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.context.properties.EnableConfigurationProperties;

@SpringBootApplication
@ConfigurationPropertiesScan
@EnableConfigurationProperties(ImageUrls.class)
public class GeoSearchApplication {
  static void main(String[] arguments) {
    SpringApplication.run(GeoSearchApplication.class, arguments);
  }
}
