package dev.waymark.shard.placement;

import dev.waymark.common.sharding.NodeReport;
import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.typeahead.text.Buckets;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/// Keeps a replica that is stuck, on a node that has lost Kafka or filled its disk, off the map.
///
/// Readers pass over a replica that is behind another, but only while that other is listed. Were it
/// the last one left, they would take its old answers for current ones.
public final class Stragglers {
  private static final double MAX_LAG_SECONDS = 60;

  private Stragglers() {}

  /// The members as placement is to see them. A replica that has long not been current stays served
  /// only if it is listed and no other is ahead of it, as when Kafka is down for all.
  public static Set<Member> leaveOut(
      Collection<Member> members, ShardMap map, Map<String, NodeReport> reports) {
    var furthest = new long[Buckets.COUNT];
    reports.values().stream()
        .map(NodeReport::positions)
        .forEach(positions ->
            Arrays.setAll(furthest, bucket -> Math.max(furthest[bucket], positions[bucket])));
    return members.stream()
        .map(member -> {
          NodeReport report = reports.get(member.name());
          long listed = map.node(member.name()).map(ShardMap.Node::owned).orElse(0L);
          return report == null ? member : member.without(stuckIn(report, listed, furthest));
        })
        .collect(Collectors.toSet());
  }

  private static long stuckIn(NodeReport report, long listed, long[] furthest) {
    return report.replicas().stream()
        .filter(replica -> replica.serving() && replica.lagSeconds() > MAX_LAG_SECONDS)
        .filter(replica ->
            replica.position() < furthest[replica.bucket()]
                || !Buckets.contains(listed, replica.bucket()))
        .mapToLong(replica -> Buckets.only(replica.bucket()))
        .sum();
  }
}
