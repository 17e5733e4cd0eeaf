package dev.waymark.benchmarks.nearby;

import dev.waymark.benchmarks.load.Load;
import dev.waymark.benchmarks.load.Plan;
import dev.waymark.benchmarks.load.Result;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.process.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.apache.lucene.util.IOUtils;
import picocli.CommandLine;

/// All the Earth's businesses in one JVM with a small heap. It has no peer, and so uses every core.
@CommandLine.Command(
    name = "nearby-scale",
    description =
        "Import and search of ten million businesses, with 1 GB of heap for all services.")
public final class NearbyScale implements Callable<Integer> {
  private static final String SMALL_HEAP = "waymark.launcher.java-options=-Xmx1g";
  private static final Question USUAL = new Question(true, 5, World.Area.ANYWHERE);
  private static final Question LARGEST = new Question(true, 50, World.Area.CITY);
  private static final Plan SPELL = Plan.flatOut(32, Duration.ofSeconds(30));
  private static final int SPELLS = 10;
  private static final int CHECKS = 200;

  @CommandLine.Mixin private final WaymarkOptions waymark = new WaymarkOptions();

  @CommandLine.Option(names = "--region", description = "A pattern for its cities' time zones.")
  private String region = ".*";

  @Override
  public Integer call() throws IOException, InterruptedException {
    Optional<World> world = World.of(region);
    if (world.isPresent()) {
      List<Venue> venues = world.get().venues();
      Path folder = Checkout.root().resolve("benchmarks/target/runs/nearby-scale");
      IOUtils.rm(folder);
      try (var platform =
          waymark.startOnCopy(
              "businesses-" + venues.size(),
              Files.createDirectories(folder),
              original -> WaymarkFinder.load(waymark, original, venues, SMALL_HEAP),
              SMALL_HEAP)) {
        measure(
            new WaymarkFinder(platform.url()), world.get(), new BruteForce(world.get(), venues));
      }
    }
    return 0;
  }

  private static void measure(Finder finder, World world, BruteForce bruteForce)
      throws IOException, InterruptedException {
    for (Question question : List.of(new Question(true, 5, World.Area.CITY), USUAL, LARGEST)) {
      long start = System.nanoTime();
      var _ = finder.find(question, world.points(question.area(), 1).get());
      IO.println(
          "  On cold caches, %s: %.0f ms"
              .formatted(question.name(), (System.nanoTime() - start) / 1e6));
    }
    Load load = finder.load(USUAL, world.points(USUAL.area(), 2));
    for (int i = 1; i <= SPELLS; i++) {
      Result result = load.apply(SPELL);
      IO.println(
          "  Until %d s: %,.0f searches a second, p50 %.1f ms, p99 %.0f ms"
              .formatted(
                  i * SPELL.duration().toSeconds(),
                  result.rate(),
                  result.p50().toNanos() / 1e6,
                  result.p99().toNanos() / 1e6));
    }
    bruteForce.check(finder, USUAL, CHECKS);
    bruteForce.check(finder, LARGEST, CHECKS / 10);
  }
}
