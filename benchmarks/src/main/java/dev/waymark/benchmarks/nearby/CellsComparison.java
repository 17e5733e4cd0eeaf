package dev.waymark.benchmarks.nearby;

import dev.waymark.benchmarks.comparison.Jmh;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import picocli.CommandLine;

/// Runs [NearestBenchmark], and prints the ratios.
@CommandLine.Command(name = "cells", description = "The nearest ten in process, beside Lucene.")
public final class CellsComparison implements Callable<Integer> {
  @CommandLine.Option(names = "--region", description = "A pattern for its cities' time zones.")
  private String region = World.USUAL_REGION;

  @Override
  public Integer call() throws IOException, RunnerException {
    if (World.of(region).isPresent()) {
      Jmh.compare(
          new OptionsBuilder().include(NearestBenchmark.class.getName()).param("region", region),
          Path.of("benchmarks", "target", "cells.log"));
    }
    return 0;
  }
}
