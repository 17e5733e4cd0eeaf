package dev.waymark.shard.cluster;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.sharding.NodeReport;
import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.sharding.ShardMaps;
import dev.waymark.common.web.calls.ServiceCalls;
import dev.waymark.shard.placement.Demand;
import dev.waymark.shard.placement.Member;
import dev.waymark.shard.placement.Placement;
import dev.waymark.shard.placement.Stragglers;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.recipes.cache.CuratorCache;
import org.apache.curator.framework.recipes.cache.CuratorCacheListener;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/// One spell as the leader. Only the leader watches the members, so that a member's change costs
/// ZooKeeper one notification however many nodes there are.
final class Term implements AutoCloseable {

  /// How long the map waits for a node that has gone missing. After an outage of ZooKeeper the
  /// nodes come back one by one, and the first must not be given the buckets of all the others.
  private static final Duration GRACE = Duration.ofSeconds(3);

  private static final Duration BETWEEN_SURVEYS = Duration.ofSeconds(5);
  private static final Duration REPORT_TIMEOUT = Duration.ofSeconds(2);

  /// All that a map is made from. Placement is skipped while this stays the same.
  private record Situation(ShardMap map, Set<Member> members, Demand demand) {}

  private final String path;
  private final ShardMaps maps;
  private final ServiceCalls calls;

  private final CuratorCache members;
  private final Map<String, NodeReport> reports = new HashMap<>();
  private final Map<String, Long> missingSinceNanos = new HashMap<>();
  private volatile boolean knowsMembers;
  private long nextSurveyNanos = System.nanoTime();
  private Demand demand = Demand.NONE;
  private @Nullable Situation settled;

  /// @param path the ephemeral node that won the election
  /// @param membersChanged must not block
  Term(
      String path,
      CuratorFramework zooKeeper,
      ShardMaps maps,
      ServiceCalls calls,
      Runnable membersChanged) {
    this.path = path;
    this.maps = maps;
    this.calls = calls;

    members = CuratorCache.build(zooKeeper, Membership.MEMBERS);
    members
        .listenable()
        .addListener(
            CuratorCacheListener.builder()
                .forAll((_, _, _) -> membersChanged.run())
                .forInitialized(() -> {
                  knowsMembers = true;
                  membersChanged.run();
                })
                .build());
    members.start();
  }

  String path() {
    return path;
  }

  /// Returns whether it stored a new map.
  boolean updateMap() throws Exception {
    if (!knowsMembers) {
      return false;
    }
    if (System.nanoTime() - nextSurveyNanos >= 0) {
      survey();
      nextSurveyNanos = System.nanoTime() + BETWEEN_SURVEYS.toNanos();
    }
    ShardMap current = maps.current();
    var situation = new Situation(current, Stragglers.leaveOut(live(), current, reports), demand);
    if (isWaitingForSomeone(situation) || situation.equals(settled)) {
      return false;
    }
    boolean changed =
        maps.update(path, map -> Placement.next(map, situation.members(), situation.demand()));
    settled = situation;
    return changed;
  }

  /// A node that fails to answer is taken to be as it last was.
  private void survey() {
    Map<String, URI> urls = live().stream().collect(Collectors.toMap(Member::name, Member::url));
    reports.keySet().retainAll(urls.keySet());
    reports.putAll(requireNonNull(NodeReport.fromAll(urls, calls, REPORT_TIMEOUT).block()));
    demand = demand.updatedBy(Demand.of(reports.values()));
  }

  private boolean isWaitingForSomeone(Situation situation) {
    long now = System.nanoTime();
    Set<String> live = situation.members().stream().map(Member::name).collect(Collectors.toSet());
    List<String> missing =
        situation.map().nodes().stream()
            .map(ShardMap.Node::name)
            .filter(name -> !live.contains(name))
            .toList();
    missingSinceNanos.keySet().retainAll(missing);
    missing.forEach(name -> missingSinceNanos.putIfAbsent(name, now));
    return missingSinceNanos.values().stream().anyMatch(since -> now - since < GRACE.toNanos());
  }

  private Set<Member> live() {
    return members.stream()
        .filter(stored -> !stored.getPath().equals(Membership.MEMBERS))
        .map(stored -> JsonMapper.shared().readValue(stored.getData(), Member.class))
        .collect(Collectors.toSet());
  }

  @Override
  public void close() {
    members.close();
  }
}
