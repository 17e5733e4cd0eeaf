package dev.waymark.shard.replicas;

import dev.waymark.common.sharding.ShardProtocol.Lookup;
import dev.waymark.common.site.SiteId;
import dev.waymark.common.typeahead.records.QueryTopics;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.web.PlatformSettings;
import dev.waymark.shard.trie.Checkpoint;
import dev.waymark.shard.trie.Entry;
import dev.waymark.shard.trie.Forest;
import dev.waymark.shard.trie.Trie;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/// The replicas that this node has open, by bucket. Any thread may read it; only the [Loader]'s
/// opens and drops them.
@Component
public final class Replicas implements AutoCloseable {

  private final AtomicReferenceArray<@Nullable Replica> open =
      new AtomicReferenceArray<>(Buckets.COUNT);
  private final Path folder;
  private final ReadCounts reads = new ReadCounts();
  private final AtomicLong stored = new AtomicLong();
  private final AtomicLong readSinceNoted = new AtomicLong();
  private final List<Runnable> watchers = new CopyOnWriteArrayList<>();

  /// The tries of the replicas that are serving.
  private volatile Forest forest = Forest.EMPTY;

  Replicas(PlatformSettings platform, MeterRegistry meters) throws IOException {
    folder = Files.createDirectories(platform.dataDir().resolve("tries-" + QueryTopics.FORMAT));
    stored.set(
        IntStream.range(0, Buckets.COUNT)
            .filter(bucket -> Files.exists(fileOf(bucket)))
            .mapToLong(Buckets::only)
            .sum());
    Gauge.builder("waymark.shard.buckets", () -> Long.bitCount(served()))
        .description("Buckets that this node can answer for")
        .register(meters);
    Gauge.builder("waymark.shard.tries", this::byteSize)
        .description("Size of this node's tries, with their overlays")
        .baseUnit("bytes")
        .register(meters);
    FunctionCounter.builder("waymark.shard.reads", reads, ReadCounts::total)
        .description("Reads answered; one that several nodes answer together is shared out")
        .register(meters);
  }

  /// The tries to read, if this node can answer for all these buckets.
  public @Nullable Forest serving(long buckets) {
    // It writes seldom, so that the threads of lookups do not contend for the field.
    if ((buckets & ~readSinceNoted.get()) != 0) {
      readSinceNoted.updateAndGet(read -> read | buckets);
    }
    Forest current = forest;
    return (buckets & ~current.buckets()) == 0 ? current : null;
  }

  /// Tells the replicas that have been read since the last call that they were used.
  void noteReads() {
    long read = readSinceNoted.getAndSet(0);
    Buckets.in(read).mapToObj(open::get).filter(Objects::nonNull).forEach(Replica::noteUse);
  }

  /// See [Forest#index].
  void index() {
    forest.index();
  }

  /// Runs `watcher`, which must not block, whenever a replica begins or ceases to serve.
  public void onChange(Runnable watcher) {
    watchers.add(watcher);
  }

  /// Adds a lookup to this node's load.
  public void count(Lookup lookup) {
    reads.count(lookup);
  }

  /// By bucket, the reads that this node has answered since it started.
  public double[] reads() {
    return reads.byBucket();
  }

  /// The buckets that this node can answer for.
  public long served() {
    return forest.buckets();
  }

  /// Those of them that have been level with their partitions at `time` or since.
  public long currentSince(Instant time) {
    return bitsOf(where(replica -> replica.isServing() && replica.isCurrentSince(time)));
  }

  /// The buckets that this node has a file of.
  public long stored() {
    return stored.get();
  }

  /// The open replicas that pass a test, by bucket.
  SortedMap<Integer, Replica> where(Predicate<Replica> test) {
    var found = new TreeMap<Integer, Replica>();
    for (int bucket = 0; bucket < Buckets.COUNT; bucket++) {
      Replica replica = open.get(bucket);
      if (replica != null && test.test(replica)) {
        found.put(bucket, replica);
      }
    }
    return found;
  }

  long opened() {
    return bitsOf(where(_ -> true));
  }

  /// Opens a bucket's file, or starts the bucket over if the file is of no use.
  void open(int bucket, Checkpoint end) throws IOException {
    restoreFolder();
    try {
      open.set(bucket, Replica.open(fileOf(bucket), end, listenerFor(bucket)));
    } catch (IOException e) {
      // If it is the file that cannot be read, the next attempt does without it.
      drop(bucket);
      throw e;
    }
    stored.updateAndGet(buckets -> buckets | Buckets.only(bucket));
  }

  private Replica.Listener listenerFor(int bucket) {
    return new Replica.Listener() {
      @Override
      public void updated(SiteId site, List<Entry> changes) {
        forest.reindex(bucket, site, changes);
      }

      @Override
      public void stateChanged() {
        replaceForest();
      }
    };
  }

  private synchronized void replaceForest() {
    Map<Integer, Replica> serving = where(Replica::isServing);
    if (bitsOf(serving) != forest.buckets()) {
      var tries = new HashMap<Integer, Trie>();
      serving.forEach((bucket, replica) -> tries.put(bucket, replica.trie()));
      forest = new Forest(tries);
      watchers.forEach(Runnable::run);
    }
  }

  void drop(int bucket) throws IOException {
    close(bucket);
    FileSystemUtils.deleteRecursively(fileOf(bucket));
    stored.updateAndGet(buckets -> buckets & ~Buckets.only(bucket));
  }

  /// Open tries outlive the deletion of their folder, but need it back for their next files.
  void restoreFolder() throws IOException {
    Files.createDirectories(folder);
  }

  private static long bitsOf(Map<Integer, Replica> some) {
    return some.keySet().stream().mapToLong(Buckets::only).sum();
  }

  private long byteSize() {
    return where(_ -> true).values().stream().mapToLong(Replica::byteSize).sum();
  }

  private Path fileOf(int bucket) {
    return folder.resolve("bucket-%02d.trie".formatted(bucket));
  }

  private void close(int bucket) throws IOException {
    Replica replica = open.getAndSet(bucket, null);
    if (replica != null) {
      replaceForest();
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
