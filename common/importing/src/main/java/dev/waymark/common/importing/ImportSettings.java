package dev.waymark.common.importing;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/// The limits on imports, for each instance of a service.
///
/// @param maxSize of a file, after any gzip is expanded
/// @param maxConcurrent how many imports run at once; each holds its file on disk
/// @param queueTimeout how long an import waits for its turn before it is refused
/// @param uploadTimeout how long an upload may go without sending anything
@ConfigurationProperties("waymark.importing")
record ImportSettings(
    @DefaultValue("8GB") DataSize maxSize,
    @DefaultValue("4") int maxConcurrent,
    @DefaultValue("30s") Duration queueTimeout,
    @DefaultValue("60s") Duration uploadTimeout) {

  ImportSettings {
    if (maxConcurrent < 1 || maxSize.toBytes() < 1) {
      throw new IllegalArgumentException("max-concurrent and max-size must be positive");
    }
  }
}
