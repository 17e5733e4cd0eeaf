package dev.waymark.common.cache;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/// @param localSize the heap that each cache may fill; at most a third of all of it is used
@ConfigurationProperties("waymark.cache")
record CacheSettings(@DefaultValue("512MB") DataSize localSize) {
  long localBytes() {
    return Math.min(localSize.toBytes(), Runtime.getRuntime().maxMemory() / 3);
  }
}
