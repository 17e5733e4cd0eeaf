package dev.waymark.gateway.limits;

import jakarta.validation.constraints.Positive;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.validation.annotation.Validated;

/// Rates are requests a second, and a burst is how many may come at once.
///
/// @param maxTracked clients and keys that an instance remembers; beyond it, the quietest start
///   anew
@Validated
@ConfigurationProperties("waymark.gateway.rate-limit")
record LimitSettings(
    @DefaultValue("true") boolean enabled,
    @DefaultValue("100") @Positive double clientRate,
    @DefaultValue("500") @Positive int clientBurst,
    @DefaultValue("500") @Positive double keyRate,
    @DefaultValue("1000") @Positive int keyBurst,
    @DefaultValue("200000") @Positive int maxTracked) {}
