package dev.waymark.benchmarks.links;

import dev.waymark.benchmarks.comparison.Comparison;
import dev.waymark.benchmarks.comparison.Side;
import dev.waymark.benchmarks.comparison.Stage;
import dev.waymark.benchmarks.load.HttpLoad;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.servers.ServerKind;
import dev.waymark.launcher.servers.TestServers;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.http.HttpResponse;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import picocli.CommandLine;
import tools.jackson.databind.json.JsonMapper;

/// Shortens URLs that are all new, through the gateway. pgbench talks to PostgreSQL alone, set up
/// as `waymark up` has it, and with as many rows to begin with.
@CommandLine.Command(
    name = "creations",
    description = {
      "New links, beside pgbench doing one durable insert.",
      "Sides: pgbench, waymark."
    })
public final class CreationsComparison implements Callable<Integer> {
  private static final int CHECKS = 1_000;

  @CommandLine.Mixin private final Comparison comparison = new Comparison();
  @CommandLine.Mixin private final LinkSet links = new LinkSet();
  @CommandLine.Mixin private final WaymarkOptions waymark = new WaymarkOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    comparison.run(new Side("pgbench", this::pgbench), new Side("waymark", this::waymark));
    return 0;
  }

  private void pgbench(Stage stage) throws IOException, InterruptedException {
    try (var servers = TestServers.start(stage.folder(), ServerKind.POSTGRES)) {
      stage.measure(
          new Pgbench(stage.folder(), servers.get(ServerKind.POSTGRES).endpoint(), links.size));
    }
  }

  private void waymark(Stage stage) throws IOException, InterruptedException {
    try (var platform = links.start(waymark, stage.folder())) {
      var next = new AtomicLong();
      var load =
          new HttpLoad(
              platform.url(),
              () -> creation(platform, next.getAndIncrement()).encodeFor(platform.url()),
              status -> status == HttpURLConnection.HTTP_CREATED);
      stage.measure(load);
      for (long number = 0; number < load.sent(); number += load.sent() / CHECKS + 1) {
        HttpResponse<String> again = creation(platform, number).exchangeWith(platform.url());
        if (again.statusCode() != HttpURLConnection.HTTP_OK) {
          throw new IOException("A URL that was sent again was answered " + again.statusCode());
        }
        LinkSet.check(
            platform.url(),
            JsonMapper.shared().readTree(again.body()).required("code").asString(),
            LinkSet.url(number));
      }
    }
  }

  private static Request creation(LaunchedPlatform platform, long number) {
    return Request.json("POST", "/url", "{\"url\":\"" + LinkSet.url(number) + "\"}")
        .withKey(platform.adminKey());
  }
}
