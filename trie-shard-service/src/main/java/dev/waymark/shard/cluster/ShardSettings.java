package dev.waymark.shard.cluster;

import jakarta.validation.constraints.NotNull;
import java.net.URI;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/// @param advertisedUrl the base URL at which typeahead-service reaches this node
@Validated
@ConfigurationProperties("waymark.shard")
record ShardSettings(@NotNull URI advertisedUrl) {}
