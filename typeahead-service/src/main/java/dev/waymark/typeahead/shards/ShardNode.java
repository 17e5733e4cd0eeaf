package dev.waymark.typeahead.shards;

import dev.waymark.common.sharding.ShardProtocol;
import dev.waymark.common.web.calls.Batcher;
import dev.waymark.common.web.calls.ServiceCalls;
import java.net.URI;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/// The connection to one shard node, and whether it has lately failed.
final class ShardNode {
  private static final Duration LOOKUP_TIMEOUT = Duration.ofSeconds(2);
  private static final Duration TIMEOUT = Duration.ofSeconds(10);

  /// How long a node that failed is asked only when no other replica is left.
  private static final Duration SUSPICION = Duration.ofSeconds(5);

  private final URI url;
  private final ServiceCalls calls;
  private final Batcher lookups;
  private volatile long trustedFromNanos = System.nanoTime();

  ShardNode(URI url, ServiceCalls calls) {
    this.url = url;
    this.calls = calls;
    lookups = calls.batcher(url.resolve(ShardProtocol.LOOKUPS), LOOKUP_TIMEOUT);
  }

  URI url() {
    return url;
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

  void suspect() {
    trustedFromNanos = System.nanoTime() + SUSPICION.toNanos();
  }

  boolean isSuspect(long nowNanos) {
    return nowNanos - trustedFromNanos < 0;
  }
}
