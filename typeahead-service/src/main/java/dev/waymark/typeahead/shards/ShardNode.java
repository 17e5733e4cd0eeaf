package dev.waymark.typeahead.shards;

import dev.waymark.common.sharding.NodeReport;
import dev.waymark.common.sharding.ShardProtocol;
import dev.waymark.common.web.calls.Batcher;
import dev.waymark.common.web.calls.ServiceCalls;
import io.netty.channel.ConnectTimeoutException;
import java.net.ConnectException;
import java.net.URI;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/// The connection to one shard node.
final class ShardNode {

  private static final Duration QUICK_TIMEOUT = Duration.ofSeconds(2);
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  private final URI url;
  private final ServiceCalls calls;
  private final Batcher lookups;
  private final long promptNanos;
  private final Standing standing;
  private CompletableFuture<?> lastPoll = CompletableFuture.completedFuture(null);

  ShardNode(URI url, ServiceCalls calls, ReplicaSettings settings) {
    this.url = url;
    this.calls = calls;
    lookups = calls.batcher(url.resolve(ShardProtocol.LOOKUPS), QUICK_TIMEOUT);
    promptNanos = settings.hedgeDelay().toNanos();
    standing = new Standing(settings.maxLag());
  }

  CompletableFuture<byte[]> lookUp(ShardProtocol.Lookup lookup) {
    return lookups.call(lookup.encode());
  }

  CompletableFuture<byte[]> post(String path, byte[] body) {
    return calls
        .post(url.resolve(path), body, TIMEOUT)
        .toFuture()
        .thenApply(Objects::requireNonNull);
  }

  /// Asks for the node's report, unless that is under way. The result does not fail.
  synchronized CompletableFuture<?> poll() {
    if (lastPoll.isDone()) {
      long start = System.nanoTime();
      lastPoll =
          NodeReport.from(url, calls, QUICK_TIMEOUT)
              .doOnNext(report -> hear(report, start))
              .doOnError(this::miss)
              .onErrorComplete()
              .toFuture();
    }
    return lastPoll;
  }

  private void hear(NodeReport report, long askedNanos) {
    long now = System.nanoTime();
    standing.note(report.positions(), now - askedNanos <= promptNanos, now);
  }

  private void miss(Throwable failure) {
    standing.suspect();
    if (failure instanceof ConnectException && !(failure instanceof ConnectTimeoutException)) {
      standing.noteGone();
    }
  }

  Standing standing() {
    return standing;
  }
}
