package dev.waymark.benchmarks.analytics;

import dev.waymark.benchmarks.comparison.Comparison;
import dev.waymark.benchmarks.comparison.Side;
import dev.waymark.benchmarks.comparison.Stage;
import dev.waymark.benchmarks.data.Traffic;
import dev.waymark.benchmarks.load.HttpLoad;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.terminal.Table;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.HdrHistogram.Histogram;
import picocli.CommandLine;

/// How long a refresh takes after a thousand new events, on a large day and on one a tenth of its
/// size, and how fast events are collected. The new events are by clients picked from all of the
/// site's, so about a quarter of them have events on that day already.
@CommandLine.Command(
    name = "refresh",
    description = "Refreshing today on days of two sizes, and collecting.")
public final class RefreshBenchmark implements Callable<Integer> {
  private static final int NEW_EVENTS = 1_000;
  private static final int WARM_UP_ROUNDS = 10;
  private static final int ROUNDS = 20;

  @CommandLine.Option(names = "--events", description = "On the large day.")
  private int events = 3_000_000;

  @CommandLine.Mixin private final Comparison comparison = new Comparison();
  @CommandLine.Mixin private final WaymarkOptions waymark = new WaymarkOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    comparison.run(new Side("waymark", this::measure));
    return 0;
  }

  private void measure(Stage stage) throws IOException, InterruptedException {
    // Otherwise the background would have done part of the work by the time of the refresh.
    try (LaunchedPlatform platform =
        waymark.start(stage.folder(), "waymark.analytics.build.interval=1h")) {
      stage.prepare(() -> refresh(platform));
    }
    try (LaunchedPlatform platform = waymark.start(stage.folder())) {
      Shop shop = Shop.named(platform, "default");
      var traffic = new Traffic(2, events);
      var single =
          new HttpLoad(
              platform.url(),
              () -> shop.collect(traffic.hit(1)).encodeFor(platform.url()),
              status -> status == HttpURLConnection.HTTP_NO_CONTENT);
      var batched =
          new HttpLoad(
              platform.url(),
              () -> shop.collect(traffic.hit(25)).encodeFor(platform.url()),
              status -> status == HttpURLConnection.HTTP_NO_CONTENT);
      stage.measure(single);
      stage.measureAlso("25 events a request", batched);
      shop.refresh();
      if (shop.eventCount() != single.sent() + 25 * batched.sent()) {
        throw new IOException(
            "%,d events were sent, and %,d are in reports"
                .formatted(single.sent() + 25 * batched.sent(), shop.eventCount()));
      }
    }
  }

  private void refresh(LaunchedPlatform platform) throws IOException, InterruptedException {
    Instant now = Instant.now();
    // A zone in which it is noon, so that today has had some hours and will have some more.
    String zone = "Etc/GMT%+d".formatted(now.atZone(ZoneOffset.UTC).getHour() - 12);
    record Day(Shop shop, Traffic traffic, int events, Histogram millis) {}
    var days = new ArrayList<Day>();
    for (int size : List.of(events / 10, events)) {
      days.add(
          new Day(
              Shop.create(platform, "events-" + size, zone),
              new Traffic(1, size),
              size,
              new Histogram(3)));
      days.getLast().shop.load(days.getLast().traffic, now.minus(Duration.ofHours(12)), now, size);
    }
    for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      for (Day day : days) {
        for (int sent = 0; sent < NEW_EVENTS; sent += 2) {
          day.shop.collect(day.traffic.hit(2)).sendTo(platform.url());
        }
        long start = System.nanoTime();
        day.shop.refresh();
        if (round >= WARM_UP_ROUNDS) {
          day.millis.recordValue((System.nanoTime() - start) / 1_000_000);
        }
        if (day.shop.eventCount() != day.events + (round + 1L) * NEW_EVENTS) {
          throw new IOException("The refresh left events out");
        }
      }
    }
    var table = new Table("Events today", "Refresh p50 ms", "Mean", "Slowest");
    days.forEach(day ->
        table.add(
            "%,d".formatted(day.events),
            "" + day.millis.getValueAtPercentile(50),
            "%.0f".formatted(day.millis.getMean()),
            "" + day.millis.getMaxValue()));
    table.print();
  }
}
