package dev.waymark.business.importing;

import dev.waymark.business.businesses.Businesses;
import dev.waymark.business.storage.ImageFolders;
import dev.waymark.common.importing.Imports;
import dev.waymark.common.objectstore.ObjectStore;
import dev.waymark.common.web.directory.Directory;
import dev.waymark.common.web.directory.SitePurger;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/// A deleted site loses its businesses, their images, and the record of its imports.
@Configuration(proxyBeanMethods = false)
class PurgeConfiguration {
  @Bean
  SitePurger sitePurger(
      Directory directory, Businesses businesses, ObjectStore store, Imports imports) {
    return new SitePurger(
        directory,
        site -> {
          businesses.purge(site);
          imports.purge(site);
          store.deleteFolder(ImageFolders.of(site));
        });
  }
}
