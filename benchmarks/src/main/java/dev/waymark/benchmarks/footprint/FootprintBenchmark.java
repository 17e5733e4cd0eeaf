package dev.waymark.benchmarks.footprint;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.waymark.benchmarks.comparison.Median;
import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.benchmarks.servers.Usage;
import dev.waymark.benchmarks.servers.WaymarkCommand;
import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.harness.Launcher;
import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.terminal.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.lucene.util.IOUtils;
import picocli.CommandLine;

/// Runs `./waymark` as someone who tries it would, with every setting at its default.
@CommandLine.Command(
    name = "footprint",
    description = "Starting, stopping, idling and a client command.")
public final class FootprintBenchmark implements Callable<Integer> {
  private static final int COMMANDS = 9;

  @CommandLine.Option(names = "--minutes", description = "For which the platform is left idle.")
  private int minutes = 6;

  private final Table times = new Table("What", "Time", "Goal");
  private final Table idle = new Table("Idle minute", "Of a core", "By part");
  private final Table memory = new Table("Part", "Memory at the end");

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path folder = Checkout.root().resolve("benchmarks/target/footprint");
    IOUtils.rm(folder);
    Launcher launcher = WaymarkCommand.throughScript(folder);
    start("First start", launcher).close();
    launcher.up("--demo").close();
    Stopwatch stopping;
    try (var platform = start("Restart with the demo's data", launcher)) {
      measureIdle(new Processes(platform));
      timeCommand(launcher);
      stopping = new Stopwatch();
    }
    times.add("Stop", "%.1f s".formatted(stopping.seconds()), "");
    for (Table table : List.of(times, idle, memory)) {
      IO.println();
      table.print();
    }
    return 0;
  }

  private LaunchedPlatform start(String name, Launcher launcher)
      throws IOException, InterruptedException {
    IO.println("  " + name);
    var watch = new Stopwatch();
    LaunchedPlatform platform = launcher.up();
    times.add(name, "%.1f s".formatted(watch.seconds()), "20 s");
    return platform;
  }

  /// Minute by minute, since the JIT compiler goes on working for the first few.
  private void measureIdle(Processes processes) throws IOException, InterruptedException {
    for (int minute = 1; minute <= minutes; minute++) {
      Map<String, Double> shares = sharesOfACore(processes);
      idle.add(
          Integer.toString(minute),
          percent(sumOf(shares)),
          shares.entrySet().stream()
              .map(part -> part.getKey() + " " + percent(part.getValue()))
              .collect(joining(", ")));
    }
    idle.add("Goal", "5%", "");
    Map<String, Double> bytes = processes.sumByPart(Usage::proportionalBytes);
    bytes.forEach((part, used) -> memory.add(part, Usage.inMegabytes(used.longValue())));
    memory.add("All", Usage.inMegabytes((long) sumOf(bytes)));
    memory.add("Goal", "1.5 GB");
  }

  private static Map<String, Double> sharesOfACore(Processes processes)
      throws IOException, InterruptedException {
    Map<String, Double> before = processes.sumByPart(Usage::processorSeconds);
    var watch = new Stopwatch();
    Thread.sleep(Duration.ofMinutes(1));
    Map<String, Double> shares = processes.sumByPart(Usage::processorSeconds);
    double elapsed = watch.seconds();
    shares.replaceAll((part, used) -> (used - requireNonNull(before.get(part))) / elapsed);
    return shares;
  }

  private static String percent(double share) {
    return "%.1f%%".formatted(100 * share);
  }

  private static double sumOf(Map<String, Double> parts) {
    return parts.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  private void timeCommand(Launcher launcher) throws IOException, InterruptedException {
    var each = new ArrayList<Double>();
    for (int run = 0; run < COMMANDS; run++) {
      var watch = new Stopwatch();
      WaymarkCommand.run(launcher, List.of("suggest", Character.toString('a' + run)));
      each.add(watch.seconds());
    }
    times.add("waymark suggest, median", "%.2f s".formatted(Median.of(each)), "0.5 s");
  }
}
