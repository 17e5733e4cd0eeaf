package dev.waymark.common.importing;

import jakarta.validation.constraints.Positive;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/// The limits on imports, for each instance of a service.
///
/// @param maxSize of a file, after any gzip is expanded
/// @param maxConcurrent how many imports run at once; each holds its file on disk
/// @param queueTimeout how long an import waits for its turn before it is refused
/// @param uploadTimeout how long an upload may go without sending anything
@Validated
@ConfigurationProperties("waymark.importing")
record ImportSettings(
    @DefaultValue("8GB") DataSize maxSize,
    @DefaultValue("4") @Positive int maxConcurrent,
    @DefaultValue("30s") @DurationMin Duration queueTimeout,
    @DefaultValue("60s") @DurationMin(millis = 1) Duration uploadTimeout) {
  ImportSettings {
    if (maxSize.toBytes() < 1) {
      throw new IllegalArgumentException("max-size must be positive");
    }
  }
}
