package dev.waymark.search.fetching;

import jakarta.validation.constraints.Positive;
import java.time.Duration;
import java.util.List;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/// The limits on a crawler.
///
/// @param allowedPrivateHosts each a name, an address or a CIDR block; the first two may have a
///   port
/// @param timeout for a whole response
/// @param maxPageSize after any gzip is undone
/// @param lease how long a silent crawler keeps its URLs
/// @param connections how many requests one instance has under way
@Validated
@ConfigurationProperties("waymark.crawler")
public record CrawlerSettings(
    @DefaultValue List<String> allowedPrivateHosts,
    @DefaultValue("30s") @DurationMin(seconds = 1) Duration timeout,
    @DefaultValue("10MB") DataSize maxPageSize,
    @DefaultValue("10s") @DurationMin(seconds = 2) Duration lease,
    @DefaultValue("32") @Positive int connections) {}
