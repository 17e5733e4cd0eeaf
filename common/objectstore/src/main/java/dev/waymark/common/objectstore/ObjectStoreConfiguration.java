package dev.waymark.common.objectstore;

import static java.util.Objects.requireNonNullElse;

import dev.waymark.common.health.ServerCheck;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.common.web.health.Dependencies;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.ssl.SslBundles;
import org.springframework.context.annotation.Bean;

@AutoConfiguration
@EnableConfigurationProperties(ObjectStoreSettings.class)
class ObjectStoreConfiguration {
  @Bean
  ObjectStore objectStore(
      ObjectStoreSettings settings, PlatformSettings platform, SslBundles bundles) {
    return settings.s3() != null
        ? new S3Store(settings.s3(), bundles, S3Store.Uploads.USUAL)
        : new FolderStore(
            requireNonNullElse(settings.folder(), platform.dataDir().resolve("objects"))
                .toAbsolutePath());
  }

  @Bean
  ServerCheck objectStoreCheck(ObjectStore store, Dependencies dependencies) {
    var check = new ServerCheck("object-store", () -> store.read(new ObjectKey("health")));
    dependencies.require(check.name(), check.ping());
    return check;
  }
}
