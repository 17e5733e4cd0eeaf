package dev.waymark.gateway.forwarding;

import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/// @param timeout how long a service may take to begin its answer, unless the operation says
///   otherwise
/// @param leanTimeout the same for a batch; it leaves a service time to ask a second replica
@Validated
@ConfigurationProperties("waymark.gateway")
record ForwardingSettings(
    @DefaultValue("30s") @DurationMin(millis = 1) Duration timeout,
    @DefaultValue("5s") @DurationMin(millis = 100) Duration leanTimeout,
    @DefaultValue EdgeCacheSettings edgeCache) {
  record EdgeCacheSettings(
      @DefaultValue("true") boolean enabled, @DefaultValue("32MB") DataSize size) {}
}
