package dev.waymark.search.indexing;

import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// @param interval the pause between looks for old versions and dead records
@Validated
@ConfigurationProperties("waymark.search.housekeeping")
record HousekeepingSettings(@DefaultValue("10m") @DurationMin(millis = 10) Duration interval) {}
