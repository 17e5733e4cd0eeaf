package dev.waymark.typeahead.searches;

import jakarta.validation.constraints.Positive;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// @param samplingBudget searches a second, per site and instance, that all count
/// @param queueSize sampled searches that may wait for Kafka; more are dropped
@Validated
@ConfigurationProperties("waymark.typeahead")
record SearchSettings(
    @DefaultValue("1000") @Positive int samplingBudget,
    @DefaultValue("100000") @Positive int queueSize) {}
