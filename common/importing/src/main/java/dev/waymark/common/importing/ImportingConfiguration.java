package dev.waymark.common.importing;

import dev.waymark.common.database.Pool;
import dev.waymark.common.web.PlatformSettings;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;

/// Gives [Imports] to a service that has this library and PostgreSQL.
@AutoConfiguration
@EnableConfigurationProperties(ImportSettings.class)
class ImportingConfiguration {
  @Bean
  Exports exports() {
    return new Exports();
  }

  @Bean
  Imports imports(
      Pool pool,
      PlatformSettings platform,
      ImportSettings settings,
      Clock clock,
      MeterRegistry meters) {
    return new Imports(
        new Database(pool), platform.dataDir().resolve("imports"), settings, clock, meters);
  }
}
