package dev.waymark.geo.caching;

import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.PositiveOrZero;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// See [Ranking].
@Validated
@ConfigurationProperties("waymark.nearby.ranking")
record RankingSettings(
    @DefaultValue("0.5") @PositiveOrZero double distanceWeight,
    @DefaultValue("0.35") @PositiveOrZero double ratingWeight,
    @DefaultValue("0.15") @PositiveOrZero double openWeight,
    @DefaultValue("3.5") @PositiveOrZero @DecimalMax("5") double priorRating,
    @DefaultValue("10") @PositiveOrZero double priorVotes) {}
