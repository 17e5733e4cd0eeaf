package dev.waymark.search.serving;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/// @param resultCache 0 keeps no answer
@ConfigurationProperties("waymark.search")
record SearchSettings(@DefaultValue("64MB") DataSize resultCache) {}
