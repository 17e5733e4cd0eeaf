package dev.waymark.benchmarks.typeahead;

import static java.util.Objects.requireNonNull;

import dev.waymark.benchmarks.servers.Usage;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.harness.Metrics;
import dev.waymark.launcher.local.Part;
import java.io.IOException;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.apache.lucene.util.IOUtils;

/// A shard node that runs in a process of its own, as its metrics and the kernel show it.
record ShardProcess(LaunchedPlatform platform, String name) {
  private static final Duration PAUSE = Duration.ofMillis(500);
  private static final Duration PATIENCE = Duration.ofHours(1);

  /// Totals since the node started.
  record Lookups(double count, double seconds) {
    double microsEachSince(Lookups earlier) {
      return 1e6 * (seconds - earlier.seconds) / (count - earlier.count);
    }
  }

  Lookups lookups() {
    return new Lookups(
        metric("waymark_shard_lookups_total"), metric("waymark_shard_batches_seconds_sum"));
  }

  double trieBytes() {
    return metric("waymark_shard_tries_bytes");
  }

  long anonymousBytes() throws IOException {
    return Usage.anonymousBytes(platform.process(name));
  }

  void awaitUpdates(int count) throws InterruptedException {
    await(() -> metric("waymark_shard_updates_total") >= count);
  }

  void loseFiles() throws IOException {
    IOUtils.rm(platform.launcher().dataFolder().service(name));
  }

  /// Returns once its successor answers for every bucket.
  void killAndAwaitRecovery() throws InterruptedException {
    ProcessHandle process = platform.process(name);
    process.destroyForcibly();
    await(() ->
        !process.isAlive()
            && platform.part(name).state() == Part.State.UP
            && metric("waymark_shard_buckets") == Buckets.COUNT);
  }

  private void await(BooleanSupplier condition) throws InterruptedException {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadline >= 0) {
        throw new IllegalStateException(name + " has not caught up in an hour");
      }
      Thread.sleep(PAUSE);
    }
  }

  private double metric(String metric) {
    return Metrics.sum(requireNonNull(platform.part(name).managementUrl()), metric);
  }
}
