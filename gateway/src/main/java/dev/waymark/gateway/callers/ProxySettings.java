package dev.waymark.gateway.callers;

import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/// @param trustedProxies addresses or CIDR blocks whose `X-Forwarded-For` counts
/// @param countryHeaders in which those may name a visitor's country
@ConfigurationProperties("waymark.gateway")
record ProxySettings(
    @DefaultValue List<String> trustedProxies,
    @DefaultValue({"CF-IPCountry", "CloudFront-Viewer-Country", "X-Country-Code"})
        List<String> countryHeaders) {}
