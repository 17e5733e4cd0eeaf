package dev.waymark.typeahead.addressbar;

import jakarta.validation.constraints.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/// @param publicUrl where browsers reach the gateway. Without it, that is taken to be plain HTTP to
///   the host that the request names.
@Validated
@ConfigurationProperties("waymark")
record AddressBarSettings(
    @Pattern(regexp = "https?://[^\\s?#{}]+", message = "must be like https://waymark.example")
        @Nullable String publicUrl) {}
