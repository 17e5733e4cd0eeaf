package dev.waymark.analytics.reports;

import jakarta.validation.constraints.Positive;
import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// The limits on reports.
///
/// @param resultCache whether answers are kept until their data changes
/// @param exactEvents an exploration of more is sampled
/// @param sampleEvents about how many a sample has
/// @param timeout for an exploration, with its wait for a turn
@Validated
@ConfigurationProperties("waymark.analytics.reports")
public record ReportSettings(
    @DefaultValue("true") boolean resultCache,
    @DefaultValue("10000000") @Positive long exactEvents,
    @DefaultValue("2000000") @Positive long sampleEvents,
    @DefaultValue("60s") @DurationMin(seconds = 1) Duration timeout) {}
