package dev.waymark.gateway.forwarding;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/// @param timeout how long a service may take to begin its answer, unless the operation says
///   otherwise
/// @param leanTimeout the same for a batch; it leaves a service time to ask a second replica
@ConfigurationProperties("waymark.gateway")
record ForwardingSettings(
    @DefaultValue("30s") Duration timeout,
    @DefaultValue("5s") Duration leanTimeout,
    @DefaultValue EdgeCacheSettings edgeCache) {
  record EdgeCacheSettings(
      @DefaultValue("true") boolean enabled,
      @DefaultValue("1s") Duration lifetime,
      @DefaultValue("32MB") DataSize size) {}
}
