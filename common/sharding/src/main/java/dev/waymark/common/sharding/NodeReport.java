package dev.waymark.common.sharding;

import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.web.calls.ServiceCalls;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;

/// What a shard node says of itself when asked. All this changes by the second, and so is kept out
/// of ZooKeeper.
///
/// @param reads by bucket, the reads a second that this node has lately answered. A read of all
///   buckets counts a 64th for each, so that only the sum over all nodes is a bucket's load.
public record NodeReport(
    boolean leading, boolean draining, List<Double> reads, List<Replica> replicas) {

  /// One bucket on this node.
  ///
  /// @param serving false while it is loading
  /// @param position the offset of the first record that lookups do not reflect
  /// @param lagRecords how far the partition reached beyond that, when last looked at
  /// @param lagSeconds the replica reflects every score that was published this long ago
  /// @param bytes its size when it was last merged
  public record Replica(
      int bucket, boolean serving, long position, long lagRecords, double lagSeconds, long bytes) {}

  /// Asks the node at `url`, and fails unless it answers in time.
  public static Mono<NodeReport> from(URI url, ServiceCalls calls, Duration timeout) {
    return calls
        .post(url.resolve(ShardProtocol.REPORT), new byte[0], timeout)
        .map(bytes -> JsonMapper.shared().readValue(bytes, NodeReport.class));
  }

  /// Asks several nodes at once, and gives by name the reports of those that answer in time.
  public static Mono<Map<String, NodeReport>> fromAll(
      Map<String, URI> urls, ServiceCalls calls, Duration timeout) {
    return Flux.fromIterable(urls.entrySet())
        .flatMap(node ->
            from(node.getValue(), calls, timeout)
                .map(report -> Map.entry(node.getKey(), report))
                .onErrorComplete())
        .collectMap(Map.Entry::getKey, Map.Entry::getValue);
  }

  public byte[] encode() {
    return JsonMapper.shared().writeValueAsBytes(this);
  }

  /// All the reads a second that this node has lately answered.
  public double load() {
    return reads.stream().mapToDouble(Double::doubleValue).sum();
  }

  /// The buckets that this node can answer for.
  public long served() {
    return replicas.stream()
        .filter(Replica::serving)
        .mapToLong(replica -> Buckets.only(replica.bucket()))
        .sum();
  }

  /// By bucket, the position of its replica, or -1 if the node cannot answer for it.
  public long[] positions() {
    var positions = new long[Buckets.COUNT];
    Arrays.fill(positions, -1);
    replicas.stream()
        .filter(Replica::serving)
        .forEach(replica -> positions[replica.bucket()] = replica.position());
    return positions;
  }
}
