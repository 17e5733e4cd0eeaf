package dev.waymark.search.indexing;

import dev.waymark.common.database.Deletions;
import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.importing.Imports;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.SitePurger;
import dev.waymark.common.web.roles.InRole;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.simple.JdbcClient;

/// A deleted site loses its crawls, its pages, its index, and the record of its imports.
@Configuration(proxyBeanMethods = false)
@InRole("index")
class PurgeConfiguration {
  /// Crawls come first, which stops their turns from adding to the rest.
  private static final List<String> TABLES =
      List.of(
          "crawl",
          "index_request",
          "frontier",
          "seen",
          "origin",
          "problem",
          "page",
          "index_version",
          "seed",
          "pin",
          "pin_revision",
          "miss");

  @Bean
  SitePurger storePurger(
      Directory directory, SiteLocks locks, JdbcClient jdbc, Build.Tools tools, Imports imports) {
    return new SitePurger(
        directory,
        site ->
            whileNotBuilt(
                locks,
                site,
                () -> {
                  TABLES.forEach(
                      table -> Deletions.deleteAll(jdbc, table, "site_id = ?", site.value()));
                  tools.objects().purge(site);
                  tools.checkouts().forget(site);
                  imports.purge(site);
                }));
  }

  /// Fails while the site's index is being built, to be tried again.
  private static void whileNotBuilt(SiteLocks locks, SiteId site, Runnable purge) {
    try {
      Optional<SiteId> purged =
          locks.ifFree(
              site,
              _ -> {
                purge.run();
                return site;
              });
      if (purged.isEmpty()) {
        throw new UnavailableException("The index of a deleted site is still being built");
      }
    } catch (IOException | SQLException e) {
      throw new UnavailableException("A deleted site could not be purged", e);
    }
  }
}
