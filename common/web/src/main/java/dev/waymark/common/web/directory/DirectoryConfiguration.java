package dev.waymark.common.web.directory;

import dev.waymark.common.web.calls.ServiceAddresses;
import dev.waymark.common.web.calls.ServiceCalls;
import dev.waymark.common.web.health.Dependencies;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.Path;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;

/// The directory is lazy, so a service that never asks about sites or users does not poll.
@Configuration(proxyBeanMethods = false)
public class DirectoryConfiguration {
  @Bean
  @Lazy
  Directory directory(
      ServiceCalls calls,
      ServiceAddresses addresses,
      @Value("${waymark.data-dir}") String dataDir,
      MeterRegistry meters,
      Dependencies dependencies) {
    var directory =
        new Directory(
            calls, addresses, new SavedSites(Path.of(dataDir, "sites-v1.json.gz")), meters);
    dependencies.require(Changes.SERVICE, directory::awaitLoaded);
    return directory;
  }
}
