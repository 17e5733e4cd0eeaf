package dev.waymark.typeahead.shards;

import dev.waymark.common.sharding.ShardMaps;
import dev.waymark.common.web.directory.Directory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.stereotype.Component;

/// An instance is ready once it has seen a shard map and the directory. What becomes of their
/// sources after that is the same for every instance, so it is no reason to take this one out of
/// service.
@Component("serving")
final class MapReadiness implements HealthIndicator {
  private final ShardMaps maps;

  private final Directory directory;

  MapReadiness(ShardMaps maps, Directory directory) {
    this.directory = directory;
    this.maps = maps;
  }

  @Override
  public Health health() {
    return (maps.current().nodes().isEmpty() || !directory.isLoaded()
            ? Health.outOfService()
            : Health.up())
        .build();
  }
}
