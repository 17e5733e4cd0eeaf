package dev.waymark.analytics.building;

import dev.waymark.analytics.store.EventFiles;
import dev.waymark.analytics.store.Locks;
import dev.waymark.common.importing.Imports;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.SitePurger;
import dev.waymark.common.web.roles.InRole;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.simple.JdbcClient;

/// A deleted site loses its files, its cubes, its indexes and the record of its imports.
@Configuration(proxyBeanMethods = false)
@InRole("build")
class PurgeConfiguration {
  private static final List<String> TABLES = List.of("inbox", "exploration", "finished_import");

  @Bean
  SitePurger sitePurger(
      Directory directory,
      JdbcClient jdbc,
      Locks locks,
      Builder builder,
      EventFiles files,
      Imports imports) {
    return new SitePurger(
        directory,
        site -> {
          locks.whenFree(
              Locks.Kind.SITE,
              site.value(),
              () -> {
                files.purge(site);
                builder.forget(site, Integer.MAX_VALUE);
                for (String table : TABLES) {
                  jdbc.sql("delete from " + table + " where site_id = ?")
                      .param(site.value())
                      .update();
                }
                return true;
              });
          imports.purge(site);
        });
  }
}
