package dev.waymark.benchmarks.trie;

import dev.waymark.common.typeahead.scoring.Score;
import dev.waymark.common.typeahead.text.Buckets;
import dev.waymark.common.typeahead.text.Query;
import dev.waymark.shard.trie.Entry;
import dev.waymark.shard.trie.Forest;
import dev.waymark.shard.trie.Trie;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/// Raises 10,000 scores a second, in batches as far apart as count-aggregator's commits, and merges
/// whenever a shard would. It runs on the readers' core, so they pay for all of its work.
final class Updater implements AutoCloseable {
  static final int PER_SECOND = 10_000;
  private static final int BATCHES_PER_SECOND = 5;

  private final Consumer<List<Entry>> target;
  private final List<String> searched;
  private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
  private final long startNanos = System.nanoTime();
  private volatile int done;

  @SuppressWarnings("FutureReturnValueIgnored") // A failure stops the updates, which close reports.
  private Updater(Consumer<List<Entry>> target, List<String> searched) {
    this.target = target;
    this.searched = searched;
    thread.scheduleAtFixedRate(this::update, 0, 1000 / BATCHES_PER_SECOND, TimeUnit.MILLISECONDS);
  }

  static Updater of(Trie trie, List<String> searched) {
    return new Updater(changes -> apply(changes, trie), searched);
  }

  static Updater of(Forest forest, List<String> searched) {
    return new Updater(
        changes ->
            changes.stream()
                .collect(Collectors.groupingBy(change -> Buckets.of(Fixture.SITE, change.query())))
                .forEach((bucket, share) -> {
                  apply(share, forest.trie(bucket));
                  forest.reindex(bucket, Fixture.SITE, share);
                }),
        searched);
  }

  private void update() {
    int end = done + PER_SECOND / BATCHES_PER_SECOND;
    target.accept(IntStream.range(done, end).mapToObj(this::change).toList());
    done = end;
  }

  private static void apply(List<Entry> changes, Trie trie) {
    trie.update(Fixture.SITE, changes);
    try {
      if (trie.needsMerge()) {
        trie.merge(Fixture.CHECKPOINT);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Entry change(int number) {
    String[] countAndQuery = searched.get(number % searched.size()).split(" ", 2);
    double raised = Double.parseDouble(countAndQuery[0]) * (1 + number * 1e-6);
    return Entry.of(Query.of(countAndQuery[1]), Score.of(Fixture.DAY, raised));
  }

  @Override
  public void close() {
    thread.close();
    double rate = done * 1e9 / (System.nanoTime() - startNanos);
    if (rate < 0.95 * PER_SECOND) {
      throw new IllegalStateException("Only " + Math.round(rate) + " updates a second were made");
    }
  }
}
