package dev.waymark.benchmarks.footprint;

import static java.util.Objects.requireNonNull;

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

  @CommandLine.Option(
      names = "--after",
      description = "Seconds from the start until the platform counts as idle.")
  private int after = 60;

  @CommandLine.Option(
      names = "--seconds",
      description = "Over which idle processor time is measured.")
  private int seconds = 30;

  private final Table times = new Table("What", "Time", "Goal");
  private final Table idle = new Table("Idle", "Memory", "Of a core");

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
    times.print();
    IO.println();
    idle.print();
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

  private void measureIdle(Processes processes) throws IOException, InterruptedException {
    Thread.sleep(Duration.ofSeconds(after));
    Map<String, Double> before = processes.sumByPart(Usage::processorSeconds);
    var watch = new Stopwatch();
    Thread.sleep(Duration.ofSeconds(seconds));
    Map<String, Double> shares = processes.sumByPart(Usage::processorSeconds);
    double elapsed = watch.seconds();
    shares.replaceAll((part, used) -> (used - requireNonNull(before.get(part))) / elapsed);
    Map<String, Double> memory = processes.sumByPart(Usage::proportionalBytes);
    memory.forEach((part, bytes) -> addIdle(part, bytes, requireNonNull(shares.get(part))));
    addIdle("All", sumOf(memory), sumOf(shares));
    idle.add("Goal", "1.5 GB", "5%");
  }

  private void addIdle(String name, double bytes, double share) {
    idle.add(name, Usage.inMegabytes((long) bytes), "%.1f%%".formatted(100 * share));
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
