package dev.waymark.benchmarks.comparison;

import java.util.List;

/// The middle of some times, or the lower of the two there.
public final class Median {
  private Median() {}

  public static double of(List<Double> times) {
    return times.stream().sorted().toList().get((times.size() - 1) / 2);
  }
}
