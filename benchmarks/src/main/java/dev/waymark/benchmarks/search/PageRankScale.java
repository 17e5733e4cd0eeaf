package dev.waymark.benchmarks.search;

import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.search.graph.LinkGraph;
import dev.waymark.search.graph.PageRank;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import picocli.CommandLine;

/// Ranks a made-up graph, by default of the size in Brin and Page's paper of 1998.
///
/// Out-degrees are geometric, so some pages link nowhere. In-degrees follow a power law: a tenth of
/// all links lead to a thousandth of the pages. Those lie anywhere, and no link prefers a page near
/// its own, which leaves the processor's caches little to hold on to.
@CommandLine.Command(
    name = "pagerank",
    description = "PageRank of 24 million pages, in process. It has no peer.")
public final class PageRankScale implements Runnable {
  /// A prime above every `int`, so that multiplying by it permutes the pages.
  private static final long SCATTER = 2_654_435_761L;

  private static final double TOLERANCE = 1e-6;

  @CommandLine.Option(names = "--pages", description = "How many pages there are.")
  private int pages = 24_000_000;

  @CommandLine.Option(names = "--links", description = "How many links there are, nearly.")
  private long links = 322_000_000;

  @Override
  public void run() {
    LinkGraph graph = generate(new SplittableRandom(1));
    var watch = new Stopwatch();
    double[] ranks = PageRank.of(graph);
    double seconds = watch.seconds();
    DoubleSummaryStatistics all = Arrays.stream(ranks).summaryStatistics();
    if (all.getCount() != pages || !(Math.abs(all.getAverage() - 1) < TOLERANCE)) {
      throw new IllegalStateException("The ranks do not average 1: " + all);
    }
    IO.println(
        "Ranked in %.1f s. The ranks average %.6f, and run from %.2f to %,.0f"
            .formatted(seconds, all.getAverage(), all.getMin(), all.getMax()));
    IO.println("Peak heap, garbage included: at most %,.0f MB".formatted(peakHeap() / 1e6));
  }

  private LinkGraph generate(RandomGenerator random) {
    var watch = new Stopwatch();
    var builder = new LinkGraph.Builder(pages);
    long left = links;
    for (int page = 0; page < pages; page++) {
      double mean = (double) left / (pages - page);
      long degree = (long) (random.nextExponential() / Math.log1p(1 / mean));
      int[] targets = targets(Math.clamp(degree, 0, (int) Math.min(left, pages)), random);
      for (int target : targets) {
        builder.add(page, target);
      }
      left -= targets.length;
    }
    LinkGraph graph = builder.build();
    IO.println(
        "Made up %,d pages with %,d links in %.1f s"
            .formatted(pages, links - left, watch.seconds()));
    return graph;
  }

  /// Up to so many, since they must be distinct.
  private int[] targets(int count, RandomGenerator random) {
    int[] targets = new int[count];
    for (int i = 0; i < count; i++) {
      double share = random.nextDouble();
      long byPopularity = (long) (pages * share * share * share);
      targets[i] = (int) (byPopularity * SCATTER % pages);
    }
    Arrays.sort(targets);
    int distinct = 0;
    for (int target : targets) {
      if (distinct == 0 || target != targets[distinct - 1]) {
        targets[distinct++] = target;
      }
    }
    return Arrays.copyOf(targets, distinct);
  }

  /// The pools need not have peaked together, so this is an upper bound.
  private static long peakHeap() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .mapToLong(pool -> pool.getPeakUsage().getUsed())
        .sum();
  }
}
