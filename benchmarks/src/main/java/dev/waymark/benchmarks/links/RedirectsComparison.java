package dev.waymark.benchmarks.links;

import static java.util.Objects.requireNonNull;

import dev.waymark.benchmarks.comparison.Comparison;
import dev.waymark.benchmarks.comparison.Side;
import dev.waymark.benchmarks.comparison.Stage;
import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.benchmarks.load.HttpLoad;
import dev.waymark.benchmarks.load.Load;
import dev.waymark.benchmarks.load.Plan;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.servers.Peer;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.harness.Metrics;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToLongFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/// Follows links of skewed popularity. Waymark counts the visits, and nginx does not.
///
/// A cold side starts a platform, and measures from the first visit to any of the links. The warm
/// side after it goes on with that platform, once the links that a cache has room for have each
/// been asked for.
@CommandLine.Command(
    name = "redirects",
    description = {
      "Redirects, beside nginx with the same links in a map.",
      "Sides: nginx, service-cold, service, gateway-cold, gateway."
    })
public final class RedirectsComparison implements Callable<Integer> {
  private static final int CHECKS = 2_000;
  private static final int MOST_WARMED = 2_000_000;
  private static final Plan WARMING = Plan.flatOut(512, Duration.ofSeconds(2));
  private static final Duration COUNTING_PATIENCE = Duration.ofMinutes(3);

  @CommandLine.Mixin private final Comparison comparison = new Comparison();
  @CommandLine.Mixin private final LinkSet links = new LinkSet();
  @CommandLine.Mixin private final WaymarkOptions waymark = new WaymarkOptions();

  private final List<HttpLoad> loads = new ArrayList<>();
  private @Nullable LaunchedPlatform running;

  @Override
  public Integer call() throws IOException, InterruptedException {
    try {
      comparison.run(
          new Side("nginx", this::nginx),
          cold("service"),
          warm("service"),
          cold("gateway"),
          warm("gateway"));
    } finally {
      stop();
    }
    return 0;
  }

  /// A map for each first character, since the time that nginx takes to read one grows with the
  /// square of its size.
  private void nginx(Stage stage) throws IOException, InterruptedException {
    var maps =
        new StringBuilder(
            "map_hash_bucket_size 256; map_hash_max_size %d;\n".formatted(links.size / 4 + 20_000));
    var locations = new StringBuilder();
    for (String first : LinkSet.DIGITS.chars().mapToObj(Character::toString).toList()) {
      links.write(
          stage.folder().resolve(first + ".map"),
          "",
          number -> LinkSet.code(number).startsWith(first),
          number -> "/url/" + LinkSet.code(number) + " " + LinkSet.url(number) + ";\n");
      maps.append("map $uri $link_%1$s { include %1$s.map; }\n".formatted(first));
      locations.append("location /url/%1$s { return 302 $link_%1$s; }\n".formatted(first));
    }
    try (var peer = Peer.nginx(stage.folder(), maps.toString(), locations.toString())) {
      stage.measure(load(peer.url(), links::draw));
      check(peer.url());
    }
  }

  private Side cold(String way) {
    return new Side(
        way + "-cold",
        stage -> {
          stop();
          URI server = address(way, platform(stage));
          stage.measure(load(server, links::drawSpare), load(server, links::draw));
          check(server);
        });
  }

  private Side warm(String way) {
    return new Side(
        way,
        stage -> {
          LaunchedPlatform platform = platform(stage);
          stage.prepare(() -> warmCaches(address("service", platform)));
          stage.measure(load(address(way, platform), links::draw));
          check(address(way, platform));
          awaitCounted(platform);
        });
  }

  /// The most popular come last. It is a crawler that asks, so that these are not counted.
  private void warmCaches(URI service) throws IOException {
    int warmed = Math.min(links.size, MOST_WARMED);
    var next = new AtomicInteger(warmed);
    var load =
        new HttpLoad(
            service,
            () ->
                Request.get("/url/" + LinkSet.code(Math.floorMod(next.decrementAndGet(), warmed)))
                    .with("User-Agent", "crawler")
                    .encodeFor(service),
            status -> status == HttpURLConnection.HTTP_MOVED_TEMP);
    while (load.sent() < warmed) {
      load.apply(WARMING);
    }
  }

  private LaunchedPlatform platform(Stage stage) throws IOException, InterruptedException {
    if (running == null) {
      loads.clear();
      running = links.start(waymark, stage.folder());
    }
    return running;
  }

  private void stop() {
    if (running != null) {
      running.close();
      running = null;
    }
  }

  private static URI address(String way, LaunchedPlatform platform) {
    return way.equals("gateway")
        ? platform.url()
        : URI.create("http://" + platform.part("shortener-service").address());
  }

  private Load load(URI server, ToLongFunction<RandomGenerator> choice) {
    loads.add(
        new HttpLoad(
            server,
            new Visits(server, choice, loads.size()),
            status -> status == HttpURLConnection.HTTP_MOVED_TEMP));
    return loads.getLast();
  }

  private void check(URI server) throws IOException, InterruptedException {
    var random = new SplittableRandom(0);
    for (int i = 0; i < CHECKS; i++) {
      long number = i % 2 == 0 ? links.draw(random) : random.nextInt(links.size);
      LinkSet.check(server, LinkSet.code(number), LinkSet.url(number));
    }
  }

  private void awaitCounted(LaunchedPlatform platform) throws IOException, InterruptedException {
    URI metrics = requireNonNull(platform.part("shortener-service").managementUrl());
    long sent = loads.stream().mapToLong(HttpLoad::sent).sum();
    var watch = new Stopwatch();
    long counted;
    while ((counted = (long) Metrics.sum(metrics, "waymark_shortener_visits_total", "\"counted\""))
        != sent) {
      if (watch.seconds() > COUNTING_PATIENCE.toSeconds()) {
        throw new IOException("%,d visits were counted, of %,d".formatted(counted, sent));
      }
      Thread.sleep(Duration.ofSeconds(1));
    }
    IO.println(
        "  All %,d visits were counted, the last %.0f s after the checks"
            .formatted(sent, watch.seconds()));
  }
}
