package dev.waymark.launcher.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.launcher.client.Dataset;
import dev.waymark.launcher.client.Gateway;
import dev.waymark.launcher.client.Upload;
import dev.waymark.launcher.process.Installation;
import dev.waymark.launcher.terminal.ProgressBar;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/// Loads sample data through the gateway, as a user would.
public final class Demo {
  private static final List<String> PREFIXES = List.of("hik", "how to", "cafe");
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  private Demo() {}

  /// The files but for the events are the same every time, so a platform counts them once however
  /// often they are sent.
  public static void load(Gateway gateway) throws IOException, InterruptedException {
    upload(gateway, Dataset.QUERIES, Map.of(), SampleQueries.csv());
    upload(gateway, Dataset.BUSINESSES, Map.of(), SampleBusinesses.csv());
    upload(gateway, Dataset.DOCUMENTS, Map.of(), SamplePages.jsonLines());
    // A sample link that the user has deleted, or pointed elsewhere, would be an invalid row.
    upload(gateway, Dataset.LINKS, Map.of("skipInvalid", "true"), SampleLinks.CSV);
    if (!hasSampleEvents(gateway)) {
      upload(gateway, Dataset.EVENTS, Map.of(), SampleEvents.jsonLines(Instant.now()));
    }
    // Scores reach the shards a moment later. They never do if the user has deleted these queries.
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    for (String prefix : PREFIXES) {
      while (gateway.get("/api/v1/suggest", Map.of("q", prefix)).path("suggestions").size() < 10
          && System.nanoTime() - deadline < 0) {
        Thread.sleep(Duration.ofMillis(200));
      }
    }
  }

  private static boolean hasSampleEvents(Gateway gateway) throws IOException, InterruptedException {
    String request =
        """
        {"dateRanges": [{"startDate": "1970-01-01", "endDate": "today"}], "metrics": [{"name": "eventCount"}],
         "dimensionFilter": {"filter": {"fieldName": "hostName", "stringFilter": {"value": "%s"}}}}
        """
            .formatted(SampleEvents.HOST);
    return gateway.runReport(JsonMapper.shared().readTree(request), /* exact= */ false).has("rows");
  }

  private static void upload(
      Gateway gateway, Dataset dataset, Map<String, String> options, String text)
      throws IOException, InterruptedException {
    byte[] file = text.getBytes(UTF_8);
    try (var progress = new ProgressBar()) {
      new Upload(gateway, progress)
          .send(dataset, options, new ByteArrayInputStream(file), file.length);
    }
  }

  public static String thingsToTry(URI url) {
    return """

    The site `default` has the pages, searches, links, stockists and visits of an imaginary outdoor shop. In another terminal, try:

      %2$s suggest hik
      %2$s suggest "how to "
      %2$s suggest cafe
      curl '%1$s/api/v1/suggest?q=tent&limit=3'
      %2$s search waterproof boots
      %2$s nearby 52.52 13.405 --radius 2 --open-at now
      %2$s shorten https://shop.example/tents
      curl -i %1$s/url/winter-sale
      %2$s report --dimensions sessionSource
      %2$s export queries -o queries.csv
      %2$s status
    """
        .formatted(url, Installation.current().command());
  }
}
