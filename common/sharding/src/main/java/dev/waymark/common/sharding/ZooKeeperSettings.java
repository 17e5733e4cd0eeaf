package dev.waymark.common.sharding;

import jakarta.validation.constraints.NotBlank;
import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// @param connectString `host:port` of each server, separated by commas
/// @param sessionTimeout how long a silent shard node stays on the map
@Validated
@ConfigurationProperties("waymark.zookeeper")
record ZooKeeperSettings(
    @NotBlank String connectString, @DefaultValue("10s") Duration sessionTimeout) {}
