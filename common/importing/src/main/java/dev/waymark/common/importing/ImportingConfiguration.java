package dev.waymark.common.importing;

import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.Path;
import java.time.Clock;
import javax.sql.DataSource;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;

/// Gives [Imports] to a service that has this library and a PostgreSQL `DataSource`.
@AutoConfiguration
@EnableConfigurationProperties(ImportSettings.class)
class ImportingConfiguration {
  @Bean
  Imports imports(
      DataSource dataSource,
      @Value("${waymark.data-dir}") String dataDirectory,
      ImportSettings settings,
      Clock clock,
      MeterRegistry meters) {
    return new Imports(
        new Database(dataSource), Path.of(dataDirectory, "imports"), settings, clock, meters);
  }
}
