package dev.waymark.typeahead.shards;

import static java.util.Objects.requireNonNull;

import dev.waymark.common.failure.UnavailableException;
import dev.waymark.common.sharding.Frames;
import dev.waymark.common.sharding.ShardProtocol;
import dev.waymark.common.sharding.ShardProtocol.Lookup;
import dev.waymark.common.sharding.ShardProtocol.PageRequest;
import dev.waymark.common.sharding.ShardProtocol.StoredQuery;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.scoring.Hits;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.typeahead.text.Prefix;
import dev.waymark.common.typeahead.text.Query;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/// All shard nodes as one. An answer covers every bucket that it should, or it fails with
/// [UnavailableException]: never a part that passes for the whole.
@Component
public final class Shards {
  private final Router router;
  private final Hedges hedges;
  private final Counter failovers;
  private final Counter hedged;

  Shards(Router router, Hedges hedges, MeterRegistry meters) {
    this.router = router;
    this.hedges = hedges;
    failovers = meters.counter("waymark.typeahead.failovers");
    hedged = meters.counter("waymark.typeahead.hedges");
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
            Hits::wrap,
            (some, others) -> {
              some.merge(others);
              return some;
            },
            true));
  }

  /// Some of a site's queries in one bucket: the first, or those that follow `after`.
  public CompletableFuture<List<StoredQuery>> page(SiteId site, int bucket, @Nullable Query after) {
    byte[] request = new PageRequest(site, bucket, after).encode();
    return ask(
        Buckets.only(bucket),
        Set.of(),
        new Question<>(
            (node, _) -> node.post(ShardProtocol.PAGE, request),
            answer -> Frames.split(answer).stream().map(StoredQuery::decode).toList(),
            (some, others) -> Stream.concat(some.stream(), others.stream()).toList(),
            false));
  }

  /// Whether every replica that can answer reflects its bucket's records up to that bucket's
  /// offset. A node that is silent may be frozen and wake, so it counts as behind while it is on
  /// the map.
  public CompletableFuture<Boolean> haveReached(long[] offsets) {
    return router.survey().thenApply(routes -> routes.haveReached(offsets));
  }

  /// How to ask one node about its share of the buckets, read its answer, and join two answers.
  ///
  /// @param isQuick whether the answer is worth asking for twice if it does not come at once
  private record Question<T>(
      BiFunction<ShardNode, Long, CompletableFuture<byte[]>> send,
      Function<byte[], T> read,
      BinaryOperator<T> join,
      boolean isQuick) {}

  private <T> CompletableFuture<T> ask(long buckets, Set<ShardNode> tried, Question<T> question) {
    Map<ShardNode, Long> plan;
    try {
      plan = router.routes().plan(buckets, tried, router.nextTicket());
    } catch (UnavailableException e) {
      return CompletableFuture.failedFuture(e);
    }
    CompletableFuture<T> whole = null;
    for (var share : plan.entrySet()) {
      CompletableFuture<T> part =
          new Attempt<>(share.getKey(), share.getValue(), tried, question).start();
      whole = whole == null ? part : whole.thenCombine(part, question.join());
    }
    return requireNonNull(whole);
  }

  /// A question to one node. If that is slow or fails, the question goes to other replicas, once.
  /// The first answer wins, and the attempt fails only when both ways have.
  @SuppressWarnings("FutureReturnValueIgnored") // Every outcome ends in the result.
  private final class Attempt<T> implements Hedges.Call {
    private final ShardNode node;
    private final long buckets;
    private final Set<ShardNode> tried;
    private final Question<T> question;
    private final CompletableFuture<T> result = new CompletableFuture<>();
    private @Nullable CompletableFuture<T> elsewhere;

    Attempt(ShardNode node, long buckets, Set<ShardNode> tried, Question<T> question) {
      this.node = node;
      this.buckets = buckets;
      this.tried = tried;
      this.question = question;
    }

    CompletableFuture<T> start() {
      question
          .send()
          .apply(node, buckets)
          .thenApply(
              answer -> ShardProtocol.isNotHere(answer) ? null : question.read().apply(answer))
          .whenComplete((answer, _) -> {
            if (answer != null) {
              result.complete(answer);
            } else {
              failOver();
            }
          });
      if (question.isQuick()) {
        hedges.watch(this);
      }
      return result;
    }

    @Override
    public boolean isDone() {
      return result.isDone();
    }

    /// Only trusted replicas are asked. When all are slow, asking twice would only slow them more.
    @Override
    public boolean hedge() {
      node.standing().suspect();
      boolean possible = router.routes().canTrustOthers(buckets, alsoTried());
      if (possible) {
        askElsewhere(hedged).thenAccept(result::complete);
      }
      return possible;
    }

    private void failOver() {
      node.standing().suspect();
      askElsewhere(failovers)
          .whenComplete((answer, failure) -> {
            if (failure == null) {
              result.complete(answer);
            } else {
              result.completeExceptionally(failure);
            }
          });
    }

    private synchronized CompletableFuture<T> askElsewhere(Counter reason) {
      if (elsewhere == null) {
        reason.increment();
        elsewhere = ask(buckets, alsoTried(), question);
      }
      return elsewhere;
    }

    private Set<ShardNode> alsoTried() {
      var all = new HashSet<>(tried);
      all.add(node);
      return all;
    }
  }
}
