package dev.waymark.shortener.importing;

import dev.waymark.common.importing.Imports;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.SitePurger;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.shortener.links.Links;
import dev.waymark.shortener.visits.VisitCounts;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/// A deleted site loses its links, their visits, and the record of its imports.
@Configuration(proxyBeanMethods = false)
@InRole("create")
class PurgeConfiguration {
  @Bean
  SitePurger sitePurger(Directory directory, Links links, VisitCounts visits, Imports imports) {
    return new SitePurger(
        directory,
        site -> {
          links.purge(site);
          visits.purge(site);
          imports.purge(site);
        });
  }
}
