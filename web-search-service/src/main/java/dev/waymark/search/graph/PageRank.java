package dev.waymark.search.graph;

import java.util.Arrays;

/// PageRank (Brin and Page, 1998) by power iteration, scaled so that ranks average 1.
///
/// In each round a page passes 85% of its rank on in equal shares, to the pages that it links to
/// or, if there are none, to all. A round reads the links once in order, and takes 16 bytes a page.
/// The error shrinks by at least that 0.85 each round.
public final class PageRank {
  private static final double DAMPING = 0.85;

  /// Ranks have settled once they change by less than this in a round, on average. They are then
  /// within six times as much of the limit.
  private static final double SETTLED = 1e-5;

  private final LinkGraph graph;
  private double[] ranks;
  private double[] next;

  private PageRank(LinkGraph graph) {
    this.graph = graph;
    ranks = new double[graph.pages()];
    next = new double[graph.pages()];
    Arrays.fill(ranks, 1);
  }

  public static double[] of(LinkGraph graph) {
    var iteration = new PageRank(graph);
    double change;
    do {
      change = iteration.round();
    } while (change > SETTLED * graph.pages());
    return iteration.ranks;
  }

  public static double[] after(LinkGraph graph, int rounds) {
    var iteration = new PageRank(graph);
    for (int round = 0; round < rounds; round++) {
      double _ = iteration.round();
    }
    return iteration.ranks;
  }

  /// Returns the sum of the changes.
  private double round() {
    int[] starts = graph.starts;
    int[] targets = graph.targets;
    double[] received = next;
    double dangling = 0;
    Arrays.fill(received, 0);
    for (int page = 0; page < ranks.length; page++) {
      int end = starts[page + 1];
      if (starts[page] == end) {
        dangling += ranks[page];
        continue;
      }
      double share = ranks[page] / (end - starts[page]);
      for (int link = starts[page]; link < end; link++) {
        received[targets[link]] += share;
      }
    }
    double forEach = 1 - DAMPING + DAMPING * dangling / ranks.length;
    double change = 0;
    for (int page = 0; page < ranks.length; page++) {
      received[page] = forEach + DAMPING * received[page];
      change += Math.abs(received[page] - ranks[page]);
    }
    next = ranks;
    ranks = received;
    return change;
  }
}
