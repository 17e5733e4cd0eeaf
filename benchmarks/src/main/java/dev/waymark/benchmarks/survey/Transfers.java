package dev.waymark.benchmarks.survey;

import dev.waymark.benchmarks.comparison.Cores;
import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.benchmarks.servers.Usage;
import dev.waymark.benchmarks.servers.WaymarkCommand;
import dev.waymark.launcher.client.Dataset;
import dev.waymark.launcher.harness.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/// Imports and exports of a site's whole data, by the `waymark` command.
record Transfers(Launcher launcher, ProcessHandle services) {
  private static final Duration SAMPLING_INTERVAL = Duration.ofMillis(50);

  /// @param peakBytes of the services' resident memory that no file backs
  record Cost(double seconds, long peakBytes) {}

  /// Fills both sites, whatever is to be timed, after a third that warms the code up.
  void time(Timings timings, Site warmUp)
      throws IOException, InterruptedException, ExecutionException {
    for (Dataset dataset : Dataset.values()) {
      String importing = "waymark import " + dataset;
      IO.println("  " + importing);
      importInto(warmUp, dataset);
      for (Site site : timings.sites()) {
        timings.addTransfer(importing, site, importInto(site, dataset));
      }
      String exporting = "waymark export " + dataset;
      if (timings.wants(exporting)) {
        IO.println("  " + exporting);
        exportFrom(warmUp, dataset);
        for (Site site : timings.sites()) {
          timings.addTransfer(exporting, site, exportFrom(site, dataset));
        }
      }
    }
  }

  private Cost importInto(Site site, Dataset dataset)
      throws IOException, InterruptedException, ExecutionException {
    Path file = site.data().write(dataset, site.rows(dataset), launcher.workspace());
    Cost cost =
        measure(() -> {
          WaymarkCommand.run(
              launcher,
              List.of("import", dataset.toString(), file.toString(), "--site", site.name()));
          site.settle();
        });
    Files.delete(file);
    return cost;
  }

  private Cost exportFrom(Site site, Dataset dataset)
      throws IOException, InterruptedException, ExecutionException {
    Path file = launcher.workspace().resolve("export");
    Cost cost =
        measure(() ->
            WaymarkCommand.run(
                launcher,
                List.of(
                    "export", dataset.toString(), "-o", file.toString(), "--site", site.name())));
    try (Stream<String> lines = Files.lines(file)) {
      long exported = lines.count();
      if (exported < site.rows(dataset)) {
        throw new IOException(
            "%,d %s were exported as %,d lines".formatted(site.rows(dataset), dataset, exported));
      }
    }
    Files.delete(file);
    return cost;
  }

  private Cost measure(Cores.Work work)
      throws IOException, InterruptedException, ExecutionException {
    var task =
        new FutureTask<>(() -> {
          var watch = new Stopwatch();
          work.run();
          return watch.seconds();
        });
    Thread.startVirtualThread(task);
    long peak = 0;
    do {
      Thread.sleep(SAMPLING_INTERVAL);
      peak = Math.max(peak, Usage.anonymousBytes(services));
    } while (!task.isDone());
    return new Cost(task.get(), peak);
  }
}
