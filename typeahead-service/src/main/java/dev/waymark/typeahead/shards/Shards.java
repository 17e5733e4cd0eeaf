package dev.waymark.typeahead.shards;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.sharding.ShardMap;
import dev.waymark.common.sharding.ShardMaps;
import dev.waymark.common.sharding.ShardProtocol;
import dev.waymark.common.sharding.ShardProtocol.Lookup;
import dev.waymark.common.sharding.ShardProtocol.PageRequest;
import dev.waymark.common.sharding.ShardProtocol.StoredQuery;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.typeahead.text.Prefix;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.common.web.calls.Frames;
import dev.waymark.common.web.calls.ServiceCalls;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/// All shard nodes as one. An answer covers every bucket that it should, or it fails with
/// [UnavailableException]: never a part that passes for the whole.
@Component
public final class Shards {
  private final ShardMaps maps;
  private final ServiceCalls calls;
  private final Counter failovers;
  private volatile Routes routes;

  Shards(ShardMaps maps, ServiceCalls calls, MeterRegistry meters) {
    this.maps = maps;
    this.calls = calls;
    failovers = meters.counter("waymark.typeahead.failovers");
    routes = new Routes(maps.current(), url -> new ShardNode(url, calls));
  }

  public CompletableFuture<Hits> top(SiteId site, Prefix typed) {
    if (typed.isTooLong()) {
      return CompletableFuture.completedFuture(new Hits());
    }
    byte[] prefix = typed.key();
    return ask(
        Buckets.matching(site, prefix),
        Set.of(),
        new Question<>(
            (node, buckets) -> node.lookUp(new Lookup(site, buckets, prefix)),
            (answer, _) -> Hits.wrap(answer),
            (some, others) -> {
              some.merge(others);
              return some;
            }));
  }

  /// Some of a site's queries in one bucket: the first, or those that follow `after`.
  public CompletableFuture<List<StoredQuery>> page(SiteId site, int bucket, @Nullable Query after) {
    byte[] request = new PageRequest(site, bucket, after).encode();
    return ask(
        Buckets.only(bucket),
        Set.of(),
        new Question<>(
            (node, _) -> node.post(ShardProtocol.PAGE, request),
            (answer, _) -> Frames.split(answer).stream().map(StoredQuery::decode).toList(),
            (some, others) -> Stream.concat(some.stream(), others.stream()).toList()));
  }

  /// Whether the replicas that answer reads reflect each bucket's records up to its offset.
  public CompletableFuture<Boolean> haveReached(long[] offsets) {
    return ask(
        Buckets.ALL,
        Set.of(),
        new Question<>(
            (node, _) -> node.post(ShardProtocol.POSITIONS, new byte[0]),
            (answer, buckets) -> {
              LongBuffer positions = ByteBuffer.wrap(answer).asLongBuffer();
              return IntStream.range(0, Buckets.COUNT)
                  .filter(bucket -> Buckets.contains(buckets, bucket))
                  .allMatch(bucket -> positions.get(bucket) >= offsets[bucket]);
            },
            Boolean::logicalAnd));
  }

  /// How to ask one node about its share of the buckets, read its answer, and join two answers.
  private record Question<T>(
      BiFunction<ShardNode, Long, CompletableFuture<byte[]>> send,
      BiFunction<byte[], Long, T> read,
      BinaryOperator<T> join) {}

  private <T> CompletableFuture<T> ask(long buckets, Set<ShardNode> failed, Question<T> question) {
    Map<ShardNode, Long> plan;
    try {
      plan = routes().plan(buckets, failed);
    } catch (UnavailableException e) {
      return CompletableFuture.failedFuture(e);
    }
    CompletableFuture<T> whole = null;
    for (var share : plan.entrySet()) {
      CompletableFuture<T> part = ask(share.getKey(), share.getValue(), failed, question);
      whole = whole == null ? part : whole.thenCombine(part, question.join());
    }
    return requireNonNull(whole);
  }

  private <T> CompletableFuture<T> ask(
      ShardNode node, long buckets, Set<ShardNode> failed, Question<T> question) {
    return question
        .send()
        .apply(node, buckets)
        .exceptionally(_ -> ShardProtocol.notHere())
        .thenCompose(answer -> {
          if (!ShardProtocol.isNotHere(answer)) {
            return CompletableFuture.completedFuture(question.read().apply(answer, buckets));
          }
          node.suspect();
          failovers.increment();
          var alsoFailed = new HashSet<>(failed);
          alsoFailed.add(node);
          return ask(buckets, alsoFailed, question);
        });
  }

  private Routes routes() {
    Routes known = routes;
    ShardMap map = maps.current();
    if (known.follows(map)) {
      return known;
    }
    var fresh = new Routes(map, url -> known.node(url).orElseGet(() -> new ShardNode(url, calls)));
    routes = fresh;
    return fresh;
  }
}
