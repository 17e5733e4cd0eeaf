package dev.waymark.benchmarks.analytics;

import static java.util.Objects.requireNonNull;

import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.benchmarks.data.Traffic;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.servers.Imports;
import dev.waymark.launcher.harness.LaunchedPlatform;
import dev.waymark.launcher.harness.Metrics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/// A site on a running platform, as its admin uses it.
record Shop(LaunchedPlatform platform, String name, String propertyId, String collectPath) {

  static Shop named(LaunchedPlatform platform, String name)
      throws IOException, InterruptedException {
    JsonNode site = asAdmin(platform, Request.get("/api/v1/sites/" + name)).sendTo(platform.url());
    return new Shop(
        platform,
        name,
        site.required("propertyId").asString(),
        "/mp/collect?measurement_id=%s&api_secret=%s"
            .formatted(
                site.required("measurementId").asString(), site.required("apiSecret").asString()));
  }

  static Shop create(LaunchedPlatform platform, String name, String timeZone)
      throws IOException, InterruptedException {
    asAdmin(
            platform,
            Request.json(
                "POST",
                "/api/v1/sites",
                "{\"name\":\"%s\",\"timeZone\":\"%s\"}".formatted(name, timeZone)))
        .sendTo(platform.url());
    return named(platform, name);
  }

  /// Imports made-up events as one file, and waits until they are in reports.
  void load(Traffic traffic, Instant start, Instant end, int events)
      throws IOException, InterruptedException {
    Path file =
        traffic.writeCsv(platform.launcher().workspace().resolve("events.csv"), start, end, events);
    double built = buildSeconds();
    var watch = new Stopwatch();
    Imports.run(platform, "events", file, "--site", name);
    refresh();
    double seconds = watch.seconds();
    built = buildSeconds() - built;
    IO.println(
        "  %,d events in reports after %.1f s, %,.0f a second; building alone %,.0f a second"
            .formatted(events, seconds, events / seconds, events / built));
    Files.delete(file);
  }

  void refresh() throws IOException, InterruptedException {
    asAdmin(platform, Request.json("POST", "/api/v1/analytics/refresh?site=" + name, ""))
        .sendTo(platform.url());
  }

  Request collect(String body) {
    return Request.json("POST", collectPath, body);
  }

  /// @param dimensions separated by commas, as are `metrics`
  /// @param filters each a dimension, and then the value that it must have
  Request report(
      LocalDate first, LocalDate last, String dimensions, String metrics, String... filters) {
    ObjectNode body = JsonMapper.shared().createObjectNode().put("limit", 250);
    body.putArray("dateRanges")
        .addObject()
        .put("startDate", first.toString())
        .put("endDate", last.toString());
    Map.of("dimensions", dimensions, "metrics", metrics)
        .forEach((list, names) ->
            Stream.of(names.split(","))
                .filter(column -> !column.isEmpty())
                .forEach(column -> body.withArrayProperty(list).addObject().put("name", column)));
    for (int index = 0; index < filters.length; index += 2) {
      body.withArray("/dimensionFilter/andGroup/expressions")
          .addObject()
          .putObject("filter")
          .put("fieldName", filters[index])
          .putObject("stringFilter")
          .put("value", filters[index + 1]);
    }
    return asAdmin(
        platform,
        Request.json("POST", "/v1beta/properties/" + propertyId + ":runReport", body.toString()));
  }

  long eventCount() throws IOException, InterruptedException {
    return report(LocalDate.EPOCH, LocalDate.now(ZoneOffset.UTC).plusDays(1), "", "eventCount")
        .sendTo(platform.url())
        .at("/rows/0/metricValues/0/value")
        .asLong(0);
  }

  private double buildSeconds() {
    return Metrics.sum(
        requireNonNull(platform.part("analytics-query-service").managementUrl()),
        "waymark_analytics_builds_seconds_sum");
  }

  private static Request asAdmin(LaunchedPlatform platform, Request request) {
    return request.withKey(platform.adminKey());
  }
}
