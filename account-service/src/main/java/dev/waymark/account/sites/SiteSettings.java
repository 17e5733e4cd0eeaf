package dev.waymark.account.sites;

import java.time.Duration;
import org.hibernate.validator.constraints.time.DurationMax;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// @param nameReuseDelay how long a deleted site's name stays unused. Until its next poll, another
///   process may still take the name for the old site, and would write where the purge erases.
@Validated
@ConfigurationProperties("waymark.accounts")
record SiteSettings(
    @DefaultValue("2500ms") @DurationMin @DurationMax(seconds = 10) Duration nameReuseDelay) {}
