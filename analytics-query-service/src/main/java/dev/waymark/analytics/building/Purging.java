package dev.waymark.analytics.building;

import dev.waymark.analytics.store.EventFiles;
import dev.waymark.analytics.store.Locks;
import dev.waymark.common.importing.Imports;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.SitePurger;
import dev.waymark.common.web.roles.InRole;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/// A deleted site loses its files, its cubes, its indexes and the record of its imports.
@Component
@InRole("build")
final class Purging {
  private final JdbcClient jdbc;
  private final Locks locks;
  private final Builder builder;
  private final EventFiles files;
  private final Imports imports;

  Purging(JdbcClient jdbc, Locks locks, Builder builder, EventFiles files, Imports imports) {
    this.jdbc = jdbc;
    this.locks = locks;
    this.builder = builder;
    this.files = files;
    this.imports = imports;
  }

  @Bean
  SitePurger sitePurger(Directory directory) {
    return new SitePurger(directory, this::purge);
  }

  void purge(SiteId site) {
    locks.whenFree(
        Locks.Kind.SITE,
        site.value(),
        () -> {
          files.purge(site);
          builder.forget(site, Integer.MAX_VALUE);
          for (String table : List.of("inbox", "exploration", "finished_import")) {
            jdbc.sql("delete from " + table + " where site_id = ?").param(site.value()).update();
          }
          return true;
        });
    imports.purge(site);
  }
}
