package dev.waymark.typeahead.shards;

import dev.waymark.common.sharding.ShardMaps;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.stereotype.Component;

/// An instance is ready once it has seen a shard map. What becomes of ZooKeeper after that is the
/// same for every instance, so it is no reason to take this one out of service.
@Component("serving")
final class MapReadiness implements HealthIndicator {
  private final ShardMaps maps;

  MapReadiness(ShardMaps maps) {

    this.maps = maps;
  }

  @Override
  public Health health() {
    return (maps.current().nodes().isEmpty() ? Health.outOfService() : Health.up()).build();
  }
}
