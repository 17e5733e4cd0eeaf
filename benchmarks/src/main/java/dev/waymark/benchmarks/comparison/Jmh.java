package dev.waymark.benchmarks.comparison;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.TreeMap;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/// Comparisons in process.
public final class Jmh {
  private Jmh() {}

  /// Runs benchmarks, and prints each one's ratio to the one that is named `lucene`.
  public static void compare(ChainedOptionsBuilder options, Path log) throws RunnerException {
    var results = new TreeMap<String, Result<?>>();
    new Runner(options.output(log.toString()).shouldFailOnError(true).build())
        .run()
        .forEach(run -> results.put(run.getPrimaryResult().getLabel(), run.getPrimaryResult()));
    double peer = requireNonNull(results.get("lucene")).getScore();
    results.forEach((name, result) ->
        IO.println(
            "%-28s %,12.0f ± %,9.0f lookups/s %8.3f µs %6.1f×"
                .formatted(
                    name,
                    result.getScore(),
                    result.getScoreError(),
                    1e6 / result.getScore(),
                    result.getScore() / peer)));
  }
}
