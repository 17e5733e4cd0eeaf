package dev.waymark.benchmarks.survey;

import dev.waymark.benchmarks.comparison.Median;
import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.benchmarks.servers.Usage;
import dev.waymark.launcher.terminal.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/// Repeats what is to be timed on both sites in turn, and keeps the times.
final class Timings {
  private static final int FEWEST_ROUNDS = 3;
  private static final double ENOUGH_SECONDS = 2;

  /// Does something once on a site, and adds its times.
  @FunctionalInterface
  interface Trial {
    void run(Site site) throws IOException, InterruptedException;
  }

  /// @param need how many times as long the job needs on the large site
  private record Row(
      String name, int need, List<Double> usual, List<Double> large, List<String> memory) {
    double ratio() {
      return median(large) / median(usual);
    }

    /// Growth beyond the job's need. Where that is none, each second counts as much.
    double gap() {
      return need == 1 ? Math.max(ratio(), median(large)) : ratio() / need;
    }
  }

  private final List<Site> sites;
  private final Pattern only;
  private final int mostRounds;
  private final Map<String, Row> rows = new LinkedHashMap<>();
  private final List<String> failures = new ArrayList<>();

  Timings(Site usual, Site large, Pattern only, int mostRounds) {
    sites = List.of(usual, large);
    this.only = only;
    this.mostRounds = mostRounds;
  }

  List<Site> sites() {
    return sites;
  }

  boolean wants(String name) {
    return only.matcher(name).find();
  }

  /// What is slow gets fewer rounds. What fails gets no more, and the survey goes on.
  void repeat(String name, Trial trial) throws IOException, InterruptedException {
    IO.println("  " + name);
    var watch = new Stopwatch();
    try {
      for (int round = 0;
          round < mostRounds && (round < FEWEST_ROUNDS || watch.seconds() < ENOUGH_SECONDS);
          round++) {
        for (Site site : sites) {
          trial.run(site);
        }
      }
    } catch (IOException e) {
      failures.add(name + ": " + e);
    }
    for (Site site : sites) {
      site.settle();
    }
  }

  void add(String name, Site site, double seconds) {
    add(name, 1, site, seconds);
  }

  /// For a job that handles all of a site's rows.
  void addTransfer(String name, Site site, Transfers.Cost cost) {
    add(name, Survey.TIMES, site, cost.seconds()).memory.add(Usage.inMegabytes(cost.peakBytes()));
  }

  boolean hasFailures() {
    return !failures.isEmpty();
  }

  /// The worst first.
  void print() {
    var table = new Table("What", "Usual", "Ten times", "Ratio", "Slowest", "Peak memory");
    rows.values().stream()
        .filter(row -> wants(row.name) && !row.large.isEmpty())
        .sorted(Comparator.comparingDouble(Row::gap).reversed())
        .forEach(row ->
            table.add(
                row.name,
                millis(median(row.usual)),
                millis(median(row.large)),
                "%.1f".formatted(row.ratio()),
                millis(Collections.max(row.large)),
                String.join(", ", row.memory)));
    IO.println();
    table.print();
    failures.forEach(failure -> IO.println("Failed: " + failure));
  }

  private Row add(String name, int need, Site site, double seconds) {
    Row row =
        rows.computeIfAbsent(
            name,
            _ -> new Row(name, need, new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
    (site.equals(sites.getFirst()) ? row.usual : row.large).add(seconds);
    return row;
  }

  /// The first third of the rounds warms up, unless they are the fewest.
  private static double median(List<Double> times) {
    return Median.of(times.subList((times.size() - 1) / 3, times.size()));
  }

  private static String millis(double seconds) {
    return "%,.1f ms".formatted(1000 * seconds);
  }
}
