package dev.waymark.typeahead.cluster;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.sharding.NodeReport;
import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.sharding.ShardMaps;
import dev.waymark.common.web.access.Requires;
import dev.waymark.common.web.access.Role;
import dev.waymark.common.web.calls.ServiceCalls;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
class ClusterController {

  private static final Duration REPORT_TIMEOUT = Duration.ofSeconds(2);

  private final ShardMaps maps;
  private final ServiceCalls calls;

  ClusterController(ShardMaps maps, ServiceCalls calls) {
    this.maps = maps;
    this.calls = calls;
  }

  @GetMapping("/api/v1/cluster")
  @Requires(Role.ADMIN)
  Mono<ClusterView> cluster() {
    ShardMap map = maps.current();
    if (map.nodes().isEmpty()) {
      throw new UnavailableException("There is no shard map yet");
    }
    Map<String, URI> urls =
        map.nodes().stream().collect(Collectors.toMap(ShardMap.Node::name, ShardMap.Node::url));
    return NodeReport.fromAll(urls, calls, REPORT_TIMEOUT)
        .map(reports -> ClusterView.of(map, reports));
  }
}
