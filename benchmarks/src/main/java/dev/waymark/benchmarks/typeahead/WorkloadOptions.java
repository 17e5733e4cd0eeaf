package dev.waymark.benchmarks.typeahead;

import picocli.CommandLine;

/// How many queries there are, and how many requests are made of them.
final class WorkloadOptions {
  @CommandLine.Option(names = "--queries", description = "How many distinct queries there are.")
  int queries = 1_000_000;

  @CommandLine.Option(
      names = "--requests",
      description = "How many requests the load cycles through.")
  int requests = 1_000_000;

  @CommandLine.Option(names = "--seed", description = "Picks the queries and requests.")
  long seed = 1;
}
