package dev.waymark.analytics.building;

import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// @param interval the pause between looks at Kafka, and between looks at the inbox
/// @param housekeepingInterval the same for retention, changed settings and files to delete
@Validated
@ConfigurationProperties("waymark.analytics.build")
record BuildSettings(
    @DefaultValue("3s") @DurationMin(millis = 10) Duration interval,
    @DefaultValue("30s") @DurationMin(millis = 10) Duration housekeepingInterval) {}
