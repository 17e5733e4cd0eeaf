package dev.waymark.benchmarks.comparison;

import dev.waymark.benchmarks.load.Load;
import dev.waymark.benchmarks.load.Plan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/// Loads a server in rounds until its rate has stopped rising.
final class WarmUp {
  static final int LEAST_ROUNDS = 6;

  private static final int MOST_ROUNDS = 60;
  private static final int FLAT_ROUNDS = 3;
  private static final double NOISE = 1.03;

  private WarmUp() {}

  static void untilPeak(Load load, Plan round) throws IOException, InterruptedException {
    var rates = new ArrayList<Double>();
    IO.print("  Warming up:");
    while (!hasPeaked(rates)) {
      if (rates.size() == MOST_ROUNDS) {
        throw new IllegalStateException("The rate is still rising. Give a longer --warm-up.");
      }
      rates.add(load.apply(round).rate());
      IO.print(" %,.0f".formatted(rates.getLast()));
    }
    IO.println();
  }

  /// Whether the last few rounds have all failed to beat the best before them.
  private static boolean hasPeaked(List<Double> rates) {
    int recent = rates.size() - FLAT_ROUNDS;
    return rates.size() >= LEAST_ROUNDS
        && Collections.max(rates.subList(recent, rates.size()))
            <= NOISE * Collections.max(rates.subList(0, recent));
  }
}
