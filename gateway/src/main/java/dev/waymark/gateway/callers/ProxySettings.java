package dev.waymark.gateway.callers;

import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/// @param trustedProxies addresses or CIDR blocks whose `X-Forwarded-For` counts
@ConfigurationProperties("waymark.gateway")
record ProxySettings(@DefaultValue List<String> trustedProxies) {}
