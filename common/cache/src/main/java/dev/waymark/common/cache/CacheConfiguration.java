package dev.waymark.common.cache;

import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Import;

@AutoConfiguration
@EnableConfigurationProperties(CacheSettings.class)
@Import(TieredCaches.class)
class CacheConfiguration {}
