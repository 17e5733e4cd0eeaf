package dev.waymark.search.indexing;

import dev.waymark.common.objectstore.CheckedFiles;
import dev.waymark.common.objectstore.ObjectStore;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.common.web.roles.InRole;
import dev.waymark.search.content.Contents;
import dev.waymark.search.repository.Repository;
import dev.waymark.search.repository.StoredObjects;
import dev.waymark.search.versions.Checkouts;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
@InRole("index")
class IndexingConfiguration {
  @Bean
  Build.Tools buildTools(
      Repository repository,
      Contents contents,
      StoredObjects objects,
      ObjectStore store,
      PlatformSettings platform) {
    return new Build.Tools(
        repository,
        contents,
        objects,
        store,
        new Checkouts(new CheckedFiles(store), platform.dataDir().resolve("indexer")));
  }
}
