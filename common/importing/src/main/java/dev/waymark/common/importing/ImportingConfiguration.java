package dev.waymark.common.importing;

import dev.waymark.common.database.Pool;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.SitePurger;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Clock;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnMissingBean;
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
  @ConditionalOnMissingBean
  DeletedSites deletedSites(Directory directory, ObjectProvider<SitePurger> purgers) {
    return new DeletedSites(
        directory::isDeleted, site -> purgers.forEach(purger -> purger.repeat(site)));
  }

  @Bean
  Imports imports(
      Pool pool,
      DeletedSites deleted,
      PlatformSettings platform,
      ImportSettings settings,
      Clock clock,
      MeterRegistry meters) {
    return new Imports(
        new Database(pool),
        deleted,
        platform.dataDir().resolve("imports"),
        settings,
        clock,
        meters);
  }
}
