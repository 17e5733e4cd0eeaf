package dev.waymark.typeahead.shards;

import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// @param hedgeDelay how long a lookup waits for one replica before it also asks another
/// @param maxLag how far a replica may fall behind another of its bucket, and still be asked
@Validated
@ConfigurationProperties("waymark.typeahead.replicas")
record ReplicaSettings(
    @DefaultValue("100ms") @DurationMin(millis = 4) Duration hedgeDelay,
    @DefaultValue("5s") @DurationMin(seconds = 2) Duration maxLag) {}
