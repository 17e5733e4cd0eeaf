package dev.waymark.e2e.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Client;
import java.time.Duration;
import java.time.Instant;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/// A made-up file of any length for each importer.
enum BulkFile {
  QUERIES("queries", "query,count\n", row -> wordOf(row) + " " + row + "," + (1 + row % 9)),
  DOCUMENTS(
      "documents",
      "",
      row ->
          """
          {"url":"https://bulk.example/%d","title":"%s","text":"%s"}\
          """
              .formatted(
                  row,
                  wordOf(row),
                  IntStream.range(0, 100)
                      .mapToObj(word -> wordOf(row * 31 + word))
                      .collect(joining(" ")))),
  BUSINESSES(
      "business",
      "id,name,latitude,longitude\n",
      row ->
          row
              + ","
              + wordOf(row)
              + ","
              + (50 + row % 997 / 500.0)
              + ","
              + (10 + row % 1009 / 500.0)),
  LINKS("links", "url\n", row -> "https://bulk.example/" + row),
  PAGE_VIEWS(
      "events",
      "timestamp,client_id,event_name,page_location\n",
      row ->
          "%s,c%d,page_view,https://bulk.example/%d"
              .formatted(Instant.now().minusSeconds(60 + row % 80_000), row / 6, row % 500));

  private final String dataset;
  private final String header;

  @SuppressWarnings("ImmutableEnumChecker") // Each is a function of the row alone.
  private final IntFunction<String> line;

  BulkFile(String dataset, String header, IntFunction<String> line) {
    this.dataset = dataset;
    this.header = header;
    this.line = line;
  }

  /// One of 50,000.
  static String wordOf(int number) {
    return Integer.toString(100_000 + Math.floorMod(number * 7919, 50_000), 36);
  }

  void importInto(OwnSite site, Client admin, int firstRow, int rows) {
    String file =
        IntStream.range(firstRow, firstRow + rows)
            .mapToObj(line)
            .collect(joining("\n", header, ""));
    String path = "/api/v1/" + dataset + "/import";
    JsonNode job =
        Refusal.unless(
                () ->
                    admin
                        .with("Prefer", "respond-async")
                        .upload(site.at(path), file.getBytes(UTF_8)),
                202)
            .json();
    JsonNode end =
        await()
            .atMost(Duration.ofMinutes(10))
            .pollInterval(Duration.ofMillis(250))
            .ignoreException(Refusal.class)
            .until(
                () ->
                    Refusal.unless(
                            () -> admin.get(site.at(path + "/" + job.required("id").asString())),
                            200)
                        .json(),
                status -> status.has("result") || status.has("problem"));
    if (end.at("/problem/status").asInt(0) == 503) {
      throw new Refusal(end.toString());
    }
    assertThat(end.findValue("imported")).as("%s", end).hasToString("" + rows);
  }

  void exportFrom(OwnSite site, Client admin) {
    Refusal.unless(
        () ->
            admin.get(
                site.at(this == LINKS ? "/api/v1/links.csv" : "/api/v1/" + dataset + "/export")),
        200);
  }
}
