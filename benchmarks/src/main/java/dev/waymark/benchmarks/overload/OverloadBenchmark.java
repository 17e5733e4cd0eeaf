package dev.waymark.benchmarks.overload;

import static java.util.Objects.requireNonNull;

import dev.waymark.benchmarks.comparison.Cores;
import dev.waymark.benchmarks.data.Vocabulary;
import dev.waymark.benchmarks.load.HttpLoad;
import dev.waymark.benchmarks.load.Plan;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.load.Result;
import dev.waymark.benchmarks.servers.Usage;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.process.Checkout;
import dev.waymark.launcher.terminal.Table;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;
import picocli.CommandLine;

/// Finds each public path's capacity, floods one site with five times that, and measures the
/// capacity again. Rate limits are off, as if the flood came from very many clients.
@CommandLine.Command(
    name = "overload",
    description = "Each public path at five times its capacity, beside a quiet site.")
public final class OverloadBenchmark implements Callable<Integer> {

  private static final int TIMES = 5;
  private static final int USUAL_CONNECTIONS = 32;
  private static final int DISTINCT_REQUESTS = 200_000;

  @CommandLine.Mixin private final WaymarkOptions waymark = new WaymarkOptions();

  @CommandLine.Option(
      names = "--connections",
      description = "Of the flood. Each carries one request at a time.")
  private int connections = 10_000;

  @CommandLine.Option(
      names = "--seconds",
      description = "Of the flood. Warming up takes twice as long, and measuring capacity a third.")
  private int seconds = 15;

  @CommandLine.Option(
      names = "--only",
      description = "A pattern for the names of the paths to flood.")
  private Pattern only = Pattern.compile(".*");

  private final Table table =
      new Table(
          "Path",
          "Capacity/s",
          "Offered",
          "Answered/s",
          "p50",
          "p99",
          "Refused/s",
          "p50",
          "p99",
          "The other site",
          "Afterwards/s",
          "Memory");

  @Override
  public Integer call() throws IOException, InterruptedException {
    Optional<Vocabulary> words = Vocabulary.englishProse();
    if (words.isEmpty()) {
      return 0;
    }
    Path folder = Checkout.root().resolve("benchmarks/target/overload");
    IOUtils.rm(folder);
    var sites = new ArrayList<FilledSite>();
    Cores.onBoth(() -> {
      try (var platform = waymark.start(folder)) {
        for (String name : List.of("flooded", "quiet")) {
          sites.add(FilledSite.create(name, platform, folder, words.get()));
        }
      }
    });
    try (var platform = waymark.start(folder)) {
      Cores.onGenerator(() -> {
        var others = sites.getLast().requests(new SplittableRandom(3));
        for (var path : sites.getFirst().requests(new SplittableRandom(2)).entrySet()) {
          if (only.matcher(path.getKey()).matches()) {
            measure(
                path.getKey(),
                platform,
                path.getValue(),
                requireNonNull(others.get(path.getKey())));
          }
        }
      });
    }
    table.print();
    return 0;
  }

  private void measure(
      String path, LaunchedPlatform platform, Supplier<Request> flooded, Supplier<Request> quiet)
      throws IOException, InterruptedException {
    IO.println("  " + path);
    URI gateway = platform.url();
    quiet.get().exchangeWith(gateway);
    var load =
        new HttpLoad(
            gateway,
            Stream.generate(flooded).limit(DISTINCT_REQUESTS),
            status -> status < HttpURLConnection.HTTP_BAD_REQUEST);
    Duration length = Duration.ofSeconds(seconds);
    Plan usual = Plan.flatOut(USUAL_CONNECTIONS, length.dividedBy(3));
    load.apply(Plan.flatOut(USUAL_CONNECTIONS, length.multipliedBy(2)));
    double capacity = load.apply(usual).rate();

    var neighbour = new Neighbour(gateway, quiet);
    var byStatus = new TreeMap<Integer, Result>();
    try (neighbour) {
      byStatus.putAll(load.flood(Plan.flatOut(connections, length).at(TIMES * capacity)));
    }
    String memory = Usage.inMegabytes(Usage.anonymousBytes(platform.process("gateway")));
    double afterwards = load.apply(usual).rate();

    double offered = byStatus.values().stream().mapToDouble(Result::rate).sum();
    table.add(
        Stream.of(
                List.of(path, "%,.0f".formatted(capacity), "%.1f×".formatted(offered / capacity)),
                cellsOf(byStatus.firstEntry().getValue()),
                cellsOf(
                    byStatus.getOrDefault(
                        HttpURLConnection.HTTP_UNAVAILABLE,
                        new Result(0, Duration.ZERO, Duration.ZERO))),
                List.of(neighbour.toString(), "%,.0f".formatted(afterwards), memory))
            .flatMap(List::stream)
            .toArray(String[]::new));
  }

  private static List<String> cellsOf(Result result) {
    return List.of(
        "%,.0f".formatted(result.rate()),
        result.p50().toMillis() + " ms",
        result.p99().toMillis() + " ms");
  }
}
