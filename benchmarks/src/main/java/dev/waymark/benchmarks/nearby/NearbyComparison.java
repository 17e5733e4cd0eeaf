package dev.waymark.benchmarks.nearby;

import dev.waymark.benchmarks.comparison.Comparison;
import dev.waymark.benchmarks.comparison.Side;
import dev.waymark.benchmarks.comparison.Stage;
import dev.waymark.benchmarks.load.Load;
import dev.waymark.benchmarks.servers.Peer;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/// Each side is warmed up and measured on the nearest ten within 5 km, and then on other questions.
/// All sides get the same points, and no point twice.
@CommandLine.Command(
    name = "nearby",
    description = {
      "Nearby search through the gateway, beside PostGIS and Redis.",
      "Sides: postgis, redis, waymark."
    })
public final class NearbyComparison implements Callable<Integer> {
  private static final Question MAIN = new Question(false, 5, World.Area.ANYWHERE);
  private static final int CHECKS = 20;

  @CommandLine.Mixin private final Comparison comparison = new Comparison();
  @CommandLine.Mixin private final WaymarkOptions waymark = new WaymarkOptions();

  @CommandLine.Option(names = "--region", description = "A pattern for its cities' time zones.")
  private String region = World.USUAL_REGION;

  @CommandLine.Option(
      names = "--radii",
      split = ",",
      arity = "0..*",
      description = "Kilometres, for the city and the country.")
  private List<Double> radii = List.of(0.5, 1.0, 3.0, 5.0, 10.0, 25.0, 50.0);

  @Override
  public Integer call() throws IOException, InterruptedException {
    Optional<World> found = World.of(region);
    if (found.isPresent()) {
      new Run(found.get()).compare();
    }
    return 0;
  }

  private final class Run {
    private final World world;
    private final List<Venue> venues;
    private final BruteForce bruteForce;

    Run(World world) {
      this.world = world;
      venues = world.venues();
      bruteForce = new BruteForce(world, venues);
    }

    void compare() throws IOException, InterruptedException {
      IO.println("%,d businesses".formatted(venues.size()));
      comparison.run(
          new Side("postgis", this::postgis),
          new Side("redis", this::redis),
          new Side("waymark", this::waymark));
    }

    private void postgis(Stage stage) throws IOException, InterruptedException {
      try (var postgis = Peer.postgis(stage.folder())) {
        measure(stage, new PostgisFinder(postgis, venues));
      }
    }

    private void redis(Stage stage) throws IOException, InterruptedException {
      try (var servers = TestServers.start(stage.folder(), ServerKind.REDIS)) {
        measure(stage, new RedisFinder(servers.get(ServerKind.REDIS).endpoint(), venues));
      }
    }

    private void waymark(Stage stage) throws IOException, InterruptedException {
      try (var platform =
          waymark.startOnCopy(
              "businesses-" + venues.size(),
              stage.folder(),
              original -> WaymarkFinder.load(waymark, original, venues))) {
        measure(stage, new WaymarkFinder(platform.url()));
      }
    }

    private void measure(Stage stage, Finder finder) throws IOException, InterruptedException {
      stage.measure(load(finder, MAIN));
      bruteForce.check(finder, MAIN, CHECKS);
      var questions = new ArrayList<>(List.of(new Question(true, 5, World.Area.ANYWHERE)));
      for (World.Area area : List.of(World.Area.CITY, World.Area.COUNTRY)) {
        radii.forEach(radius ->
            questions.addAll(
                List.of(new Question(false, radius, area), new Question(true, radius, area))));
      }
      for (Question question : questions) {
        if (finder.ranks() || !question.ranked()) {
          stage.measureAlso(question.name(), load(finder, question));
          bruteForce.check(finder, question, CHECKS);
        }
      }
    }

    private Load load(Finder finder, Question question) {
      return finder.load(question, world.points(question.area(), question.name().hashCode()));
    }
  }
}
