package dev.waymark.typeahead.importing;

import dev.waymark.common.importing.Imports;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.SitePurger;
import dev.waymark.typeahead.commands.ScoreCommands;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/// A deleted site loses its scores and candidates, and the record of its imports.
@Configuration(proxyBeanMethods = false)
class PurgeConfiguration {
  @Bean
  SitePurger sitePurger(Directory directory, ScoreCommands commands, Imports imports) {
    return new SitePurger(
        directory,
        site -> {
          commands.purge(site);
          imports.purge(site);
        });
  }
}
