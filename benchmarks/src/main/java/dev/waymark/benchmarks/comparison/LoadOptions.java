package dev.waymark.benchmarks.comparison;

import dev.waymark.benchmarks.load.Plan;
import java.time.Duration;
import picocli.CommandLine;

/// How much load each side gets.
final class LoadOptions {
  @CommandLine.Option(names = "--connections", description = "Each carries one request at a time.")
  private int connections = 32;

  @CommandLine.Option(names = "--seconds", description = "The length of each measurement.")
  private int seconds = 30;

  @CommandLine.Option(
      names = "--warm-up",
      description = "The least seconds of warming up. It goes on while the rate still rises.")
  private int warmUpSeconds = 90;

  Plan warmUpRound() {
    return Plan.flatOut(
        connections, Duration.ofSeconds(warmUpSeconds).dividedBy(WarmUp.LEAST_ROUNDS));
  }

  Plan briefMeasurement() {
    return Plan.flatOut(connections, Duration.ofSeconds(seconds).dividedBy(6));
  }

  Plan measurement() {
    return Plan.flatOut(connections, Duration.ofSeconds(seconds));
  }
}
