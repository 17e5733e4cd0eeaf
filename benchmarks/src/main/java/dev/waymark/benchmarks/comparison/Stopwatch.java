package dev.waymark.benchmarks.comparison;

/// The time since it was made.
public final class Stopwatch {
  private final long startNanos = System.nanoTime();

  public double seconds() {
    return (System.nanoTime() - startNanos) / 1e9;
  }
}
