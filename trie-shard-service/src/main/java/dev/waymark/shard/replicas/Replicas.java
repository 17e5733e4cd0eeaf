package dev.waymark.shard.replicas;

import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.shard.trie.Checkpoint;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/// The replicas that this node has open, by bucket. Any thread may read it.
@Component
public final class Replicas implements AutoCloseable {
  private final AtomicReferenceArray<@Nullable Replica> open =
      new AtomicReferenceArray<>(Buckets.COUNT);
  private final Path folder;

  Replicas(PlatformSettings platform, MeterRegistry meters) throws IOException {
    folder = Files.createDirectories(platform.dataDir().resolve("tries-" + QueryTopics.FORMAT));
    Gauge.builder("waymark.shard.buckets", () -> Long.bitCount(served()))
        .description("Buckets that this node can answer for")
        .register(meters);
    Gauge.builder("waymark.shard.tries", this::byteSize)
        .description("Size of this node's tries, with their overlays")
        .baseUnit("bytes")
        .register(meters);
  }

  /// The bucket's replica, if this node can answer for it.
  public @Nullable Replica serving(int bucket) {
    Replica replica = open.get(bucket);
    return replica != null && replica.isCaughtUp() ? replica : null;
  }

  /// The buckets that this node can answer for.
  public long served() {
    long buckets = 0;
    for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
      buckets |= serving(bucket) == null ? 0 : Buckets.only(bucket);
    }
    return buckets;
  }

  List<Replica> all() {
    return IntStream.range(0, Buckets.COUNT).mapToObj(open::get).filter(Objects::nonNull).toList();
  }

  /// The bucket's replica, opened or started over if need be.
  Replica keep(int bucket, Checkpoint end) throws IOException {
    Replica replica = open.get(bucket);
    if (replica != null && replica.canReach(end)) {
      return replica;
    }
    close(bucket);
    replica = Replica.open(fileOf(bucket), end);
    open.set(bucket, replica);
    return replica;
  }

  void drop(int bucket) throws IOException {
    close(bucket);
    Files.deleteIfExists(fileOf(bucket));
  }

  private long byteSize() {
    return all().stream().mapToLong(replica -> replica.trie().byteSize()).sum();
  }

  private Path fileOf(int bucket) {
    return folder.resolve("bucket-%02d.trie".formatted(bucket));
  }

  private void close(int bucket) throws IOException {
    Replica replica = open.getAndSet(bucket, null);
    if (replica != null) {
      replica.close();
    }
  }

  @Override
  public void close() throws IOException {
    for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
      close(bucket);
    }
  }
}
