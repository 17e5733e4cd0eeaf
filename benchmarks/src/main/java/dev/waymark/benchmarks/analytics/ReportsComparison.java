package dev.waymark.benchmarks.analytics;

import dev.waymark.benchmarks.comparison.Comparison;
import dev.waymark.benchmarks.comparison.Side;
import dev.waymark.benchmarks.comparison.Stage;
import dev.waymark.benchmarks.data.Traffic;
import dev.waymark.benchmarks.load.HttpLoad;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.load.Result;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.terminal.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;

/// A week's users, key events and revenue by source. Waymark answers through the gateway with its
/// result cache off; DuckDB runs in this process, on the Parquet files that Waymark wrote, in which
/// each event has its session's source already.
@CommandLine.Command(
    name = "reports",
    description = {
      "A week by source, beside DuckDB's exact query; then a mix of reports.",
      "Sides: duckdb, waymark. Give it --connections 1."
    })
public final class ReportsComparison implements Callable<Integer> {
  private static final LocalDate FIRST = LocalDate.of(2026, 6, 1);
  private static final LocalDate LAST = FIRST.plusDays(6);
  private static final String METRICS = "totalUsers,keyEvents,purchaseRevenue";
  private static final int MIXED_REPORTS = 200;

  private static final List<String> USUAL_DIMENSIONS =
      List.of(
          "",
          "date",
          "dateHour",
          "eventName",
          "pagePath",
          "pagePath,pageTitle",
          "landingPage",
          "pageReferrer",
          "sessionSourceMedium",
          "date,sessionSource",
          "sessionCampaignName",
          "sessionDefaultChannelGroup",
          "country",
          "country,deviceCategory",
          "newVsReturning",
          "date,deviceCategory");
  private static final List<String> EXPLORED_DIMENSIONS =
      List.of(
          "country",
          "hour",
          "eventName",
          "deviceCategory",
          "sessionMedium",
          "sessionCampaignName",
          "newVsReturning",
          "landingPage",
          "pagePath");
  private static final List<String> MIXED_METRICS =
      List.of(
          "totalUsers",
          "sessions,engagementRate",
          "screenPageViews,activeUsers",
          "eventCount",
          METRICS,
          "sessions,bounceRate,averageSessionDuration,newUsers");

  @CommandLine.Option(names = "--events-per-day", description = "On each of seven days.")
  private int eventsPerDay = 3_000_000;

  @CommandLine.Mixin private final Comparison comparison = new Comparison();
  @CommandLine.Mixin private final WaymarkOptions waymark = new WaymarkOptions();

  private final Map<String, double[]> exact = new HashMap<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    comparison.run(new Side("duckdb", this::duckDb), new Side("waymark", this::waymark));
    return 0;
  }

  private LaunchedPlatform start(Stage stage) throws IOException, InterruptedException {
    return waymark.startOnCopy(
        "events-" + eventsPerDay,
        stage.folder(),
        this::fill,
        "waymark.analytics.reports.result-cache=false");
  }

  private void fill(Path folder) throws IOException, InterruptedException {
    try (LaunchedPlatform platform =
        waymark.start(
            folder,
            "waymark.analytics.store.grace=0s",
            "waymark.analytics.build.housekeeping-interval=1s")) {
      Shop shop = Shop.named(platform, "default");
      var traffic = new Traffic(1, eventsPerDay);
      for (LocalDate day : FIRST.datesUntil(LAST.plusDays(1)).toList()) {
        Instant midnight = day.atStartOfDay(ZoneOffset.UTC).toInstant();
        shop.load(
            traffic, midnight, midnight.plus(Duration.ofDays(1)).minusMillis(1), eventsPerDay);
      }
      Thread.sleep(Duration.ofSeconds(3)); // For the files that were replaced to be deleted.
    }
  }

  private void duckDb(Stage stage) throws IOException, InterruptedException {
    Path files;
    try (LaunchedPlatform platform = start(stage)) {
      files = platform.launcher().dataFolder().server("objects").resolve("events-v1/1");
      printSizes(platform, files);
    }
    String query =
        """
        select session_source, count(distinct client_key), count(*) filter (is_key), coalesce(sum(sale * value::double), 0)
        from read_parquet('%s/*.parquet') group by all\
        """
            .formatted(files);
    try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:;threads=1");
        Statement statement = duckDb.createStatement()) {
      // It runs in this process, so on the generator's core, which it has to itself.
      stage.measure(plan -> {
        var latency = new Histogram(3);
        long begun = System.nanoTime();
        do {
          long start = System.nanoTime();
          readExact(statement, query);
          latency.recordValue(System.nanoTime() - start);
        } while (System.nanoTime() - begun < plan.duration().toNanos());
        return Result.at(latency.getTotalCount() * 1e9 / (System.nanoTime() - begun), latency);
      });
    } catch (SQLException e) {
      throw new IOException(e);
    }
  }

  private void readExact(Statement statement, String query) throws IOException {
    try (ResultSet rows = statement.executeQuery(query)) {
      while (rows.next()) {
        exact.put(
            rows.getString(1),
            new double[] {rows.getDouble(2), rows.getDouble(3), rows.getDouble(4)});
      }
    } catch (SQLException e) {
      throw new IOException(e);
    }
  }

  private void waymark(Stage stage) throws IOException, InterruptedException {
    try (LaunchedPlatform platform = start(stage)) {
      Shop shop = Shop.named(platform, "default");
      Request bySource = shop.report(FIRST, LAST, "sessionSource", METRICS);
      check(bySource.sendTo(platform.url()));
      stage.measure(new HttpLoad(platform.url(), Stream.of(bySource)));
      Request newsletter = shop.report(FIRST, LAST, "", METRICS, "sessionSource", "newsletter");
      Request buyers =
          shop.report(
              FIRST,
              LAST,
              "",
              "totalUsers",
              "sessionSource",
              "newsletter",
              "eventName",
              "purchase");
      for (var report :
          List.of(Map.entry("The newsletter", newsletter), Map.entry("Its purchasers", buyers))) {
        IO.println(
            "  "
                + report.getKey()
                + ": "
                + report.getValue().sendTo(platform.url()).at("/metadata/plan"));
        stage.measureAlso(
            report.getKey(), new HttpLoad(platform.url(), Stream.of(report.getValue())));
      }
      stage.prepare(() -> mix(shop));
    }
  }

  /// Counters must be exact, and users within five standard errors.
  private void check(JsonNode answer) throws IOException {
    if (!exact.isEmpty() && answer.path("rows").size() != exact.size()) {
      throw new IOException("Waymark has other sources than DuckDB");
    }
    for (JsonNode row : answer.path("rows")) {
      double[] truth = exact.get(row.at("/dimensionValues/0/value").asString());
      double[] found =
          row.path("metricValues")
              .valueStream()
              .mapToDouble(value -> value.path("value").asDouble())
              .toArray();
      if (truth != null
          && (Math.abs(found[0] / truth[0] - 1) > 0.041
              || found[1] != truth[1]
              || Math.abs(found[2] - truth[2]) > 0.005)) {
        throw new IOException(row + " should have been " + Arrays.toString(truth));
      }
    }
  }

  /// Each is asked once, one at a time. A fifth have three dimensions at random, which cubes rarely
  /// cover; a third are over 90 days, a third over the week, and a third over one to three days.
  private static void mix(Shop shop) throws IOException, InterruptedException {
    var random = new Random(2);
    var latencies = new TreeMap<String, Histogram>();
    for (int number = 0; number < MIXED_REPORTS; number++) {
      var explored = new ArrayList<>(EXPLORED_DIMENSIONS);
      Collections.shuffle(explored, random);
      String dimensions =
          number % 5 == 0
              ? String.join(",", explored.subList(0, 3))
              : USUAL_DIMENSIONS.get(random.nextInt(USUAL_DIMENSIONS.size()));
      int days = List.of(90, 7, 1 + random.nextInt(3)).get(number % 3);
      Request report =
          shop.report(
              LAST.minusDays(days - 1),
              LAST,
              dimensions,
              MIXED_METRICS.get(random.nextInt(MIXED_METRICS.size())));
      long start = System.nanoTime();
      JsonNode metadata = report.sendTo(shop.platform().url()).required("metadata");
      long nanos = System.nanoTime() - start;
      for (String kind :
          List.of(
              "all",
              metadata.at("/plan/source").asString()
                  + (metadata.has("samplingMetadatas") ? ", sampled" : ""))) {
        latencies.computeIfAbsent(kind, _ -> new Histogram(3)).recordValue(nanos / 1_000_000);
      }
    }
    var table = new Table("Mixed reports", "Count", "p50 ms", "p95 ms", "Slowest");
    latencies.forEach((kind, millis) ->
        table.add(
            kind,
            "" + millis.getTotalCount(),
            "" + millis.getValueAtPercentile(50),
            "" + millis.getValueAtPercentile(95),
            "" + millis.getMaxValue()));
    table.print();
  }

  private void printSizes(LaunchedPlatform platform, Path files) throws IOException {
    Map<String, String> settings = platform.serverSettings();
    try (Stream<Path> parquet = Files.list(files);
        Connection postgres =
            DriverManager.getConnection(
                settings.get("spring.datasource.url"),
                settings.get("spring.datasource.username"),
                settings.get("spring.datasource.password"));
        ResultSet sizes =
            postgres
                .createStatement()
                .executeQuery(
                    "select pg_total_relation_size('analytics.cube_part'), pg_total_relation_size('analytics.client_day') + pg_total_relation_size('analytics.sale')")) {
      double events = 7.0 * eventsPerDay;
      sizes.next();
      IO.println(
          "  Bytes an event: %.1f in Parquet, %.1f in cubes, %.1f in indexes"
              .formatted(
                  parquet.mapToLong(file -> file.toFile().length()).sum() / events,
                  sizes.getLong(1) / events,
                  sizes.getLong(2) / events));
    } catch (SQLException e) {
      throw new IOException(e);
    }
  }
}
