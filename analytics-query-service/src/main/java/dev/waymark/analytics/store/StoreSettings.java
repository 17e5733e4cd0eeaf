package dev.waymark.analytics.store;

import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/// @param grace how long a replaced file stays, for reports that are still reading it
/// @param localCopies how much of a remote object store's files an instance keeps on its disk
@Validated
@ConfigurationProperties("waymark.analytics.store")
record StoreSettings(
    @DefaultValue("2m") @DurationMin Duration grace, @DefaultValue("20GB") DataSize localCopies) {}
