package dev.waymark.benchmarks.typeahead;

import static java.util.Objects.requireNonNull;

import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.benchmarks.data.QueryLog;
import dev.waymark.benchmarks.data.Vocabulary;
import dev.waymark.benchmarks.load.Load;
import dev.waymark.benchmarks.load.Plan;
import dev.waymark.benchmarks.load.Result;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.process.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import org.apache.lucene.util.IOUtils;
import picocli.CommandLine;

/// Takes a platform with small heaps through an import, lookups and two kinds of recovery, at each
/// size. It has no peer, and so uses every core.
@CommandLine.Command(
    name = "scale",
    description = "Import, memory, lookup time and recovery of shard nodes with 512 MB of heap.")
public final class ScaleBenchmark implements Callable<Integer> {
  private static final int KEYSTROKES = 2_000_000;
  private static final int CHECKS = 2_000;
  private static final Plan SPELL = Plan.flatOut(32, Duration.ofSeconds(20)).at(4_000);

  @CommandLine.Mixin private final WaymarkOptions waymark = new WaymarkOptions();

  @CommandLine.Option(names = "--queries", split = ",", description = "How many queries to store.")
  private List<Integer> sizes = List.of(1_000_000, 50_000_000);

  @CommandLine.Option(names = "--seed", description = "Picks the queries and keystrokes.")
  private long seed = 1;

  private record Work(Path file, List<String> keystrokes, Map<String, List<String>> answers) {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    Optional<Vocabulary> words = Vocabulary.english();
    if (words.isPresent()) {
      for (int size : sizes) {
        IO.println("%,d queries".formatted(size));
        Path folder = Checkout.root().resolve("benchmarks/target/runs/scale/" + size);
        IOUtils.rm(folder);
        Work work = prepare(words.get(), size, Files.createDirectories(folder));
        System.gc(); // The log is gigabytes, which the platform can use for its files.
        try (var platform =
            waymark.startAsProcesses(
                folder,
                "waymark.launcher.java-options=-Xmx512m",
                "waymark.gateway.edge-cache.enabled=false")) {
          measure(platform, work, size);
        }
      }
    }
    return 0;
  }

  private Work prepare(Vocabulary words, int size, Path folder) throws IOException {
    var random = new Random(seed);
    QueryLog log = QueryLog.generate(words, size, random);
    List<String> keystrokes = log.keystrokes(KEYSTROKES, (_, _) -> false, random);
    return new Work(
        log.writeCsv(folder.resolve("queries.csv")),
        keystrokes,
        log.topTens(keystrokes.stream().distinct().limit(CHECKS).toList()));
  }

  private static void measure(LaunchedPlatform platform, Work work, int size)
      throws IOException, InterruptedException {
    var node = new ShardProcess(platform, "trie-shard-service-1");
    var other = new ShardProcess(platform, "trie-shard-service-2");

    var watch = new Stopwatch();
    Suggester suggester = WaymarkSuggester.load(platform, work.file());
    node.awaitUpdates(size);
    other.awaitUpdates(size);
    check(suggester, work);
    double seconds = watch.seconds();
    report("Import, until it shows", "%.0f s, %,.0f queries/s".formatted(seconds, size / seconds));

    Load load = suggester.load(work.keystrokes());
    load.apply(SPELL);
    load.apply(SPELL);
    ShardProcess.Lookups before = node.lookups();
    Result result = load.apply(SPELL);
    report(
        "A lookup, inside the node", "%.2f µs".formatted(node.lookups().microsEachSince(before)));
    report(
        "Through the gateway",
        "p50 %.2f ms, p99 %.2f ms at %,.0f/s"
            .formatted(result.p50().toNanos() / 1e6, result.p99().toNanos() / 1e6, result.rate()));
    report("A node's tries", "%,.0f MB".formatted(node.trieBytes() / 1e6));
    report("Its memory besides those", "%,.0f MB".formatted(node.anonymousBytes() / 1e6));

    watch = new Stopwatch();
    node.killAndAwaitRecovery();
    report("Recovery from its files", "%.0f s".formatted(watch.seconds()));
    check(suggester, work);

    node.loseFiles();
    watch = new Stopwatch();
    node.killAndAwaitRecovery();
    report("Recovery from an empty disk", "%.0f s".formatted(watch.seconds()));
    check(suggester, work);
  }

  private static void check(Suggester suggester, Work work)
      throws IOException, InterruptedException {
    suggester.check(
        work.answers().keySet(),
        prefix -> requireNonNull(work.answers().get(prefix)),
        Duration.ofMinutes(1));
  }

  private static void report(String what, String figure) {
    IO.println("  %-28s %s".formatted(what, figure));
  }
}
