package dev.waymark.benchmarks.nearby;

import dev.waymark.benchmarks.comparison.Stopwatch;
import dev.waymark.benchmarks.load.HttpLoad;
import dev.waymark.benchmarks.load.Load;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.servers.Imports;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.common.places.geometry.GeoPoint;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/// Searches through the gateway.
record WaymarkFinder(URI gateway) implements Finder {
  /// Starts Waymark on the folder, imports the businesses, and stops it again.
  static void load(WaymarkOptions waymark, Path folder, List<Venue> venues, String... settings)
      throws IOException, InterruptedException {
    Path file = Venue.writeCsv(venues, folder.resolve("businesses.csv"));
    try (var platform = waymark.start(folder, settings)) {
      var watch = new Stopwatch();
      Imports.run(platform, "businesses", file);
      double seconds = watch.seconds();
      IO.println(
          "  Imported %,d businesses in %.0f s, on both cores: %,.0f a second"
              .formatted(venues.size(), seconds, venues.size() / seconds));
    }
    Files.delete(file);
  }

  @Override
  public List<Double> find(Question question, GeoPoint point)
      throws IOException, InterruptedException {
    return request(question, point)
        .sendTo(gateway)
        .required("businesses")
        .valueStream()
        .map(business -> business.required("distanceMeters").asDouble())
        .toList();
  }

  @Override
  public Load load(Question question, Supplier<GeoPoint> points) {
    return new HttpLoad(
        gateway,
        () -> request(question, points.get()).encodeFor(gateway),
        status -> status == HttpURLConnection.HTTP_OK);
  }

  private static Request request(Question question, GeoPoint point) {
    return Request.json(
        "POST",
        "/api/v1/business/search",
        "{\"latitude\":"
            + point.latitude()
            + ",\"longitude\":"
            + point.longitude()
            + ",\"radius\":"
            + question.kilometers()
            + ",\"sort\":\""
            + (question.ranked() ? "best" : "distance")
            + "\"}");
  }
}
