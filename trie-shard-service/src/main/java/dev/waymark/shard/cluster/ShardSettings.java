package dev.waymark.shard.cluster;

import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// @param advertisedUrl the base URL at which typeahead-service and other nodes reach this node
/// @param zone what this node may fail together with, such as a rack or an availability zone
/// @param capacity what this node can carry, in reads and in bytes, relative to the other nodes
/// @param drainLimit how long a node that is told to stop waits for others to take its buckets
@Validated
@ConfigurationProperties("waymark.shard")
record ShardSettings(
    @NotNull URI advertisedUrl,
    @DefaultValue("") @Size(max = 64) String zone,
    @DefaultValue("1") @DecimalMin("0.001") @DecimalMax("1000000") double capacity,
    @DefaultValue("20s") @DurationMin Duration drainLimit) {}
