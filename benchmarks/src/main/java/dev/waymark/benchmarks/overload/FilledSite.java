package dev.waymark.benchmarks.overload;

import dev.waymark.benchmarks.data.SiteData;
import dev.waymark.benchmarks.data.Vocabulary;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.servers.Imports;
import dev.waymark.launcher.client.Dataset;
import dev.waymark.launcher.client.Gateway;
import dev.waymark.launcher.harness.LaunchedPlatform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// A site with data for every public path, and requests for each.
record FilledSite(String name, String measurementId, long firstBusiness, Vocabulary words) {

  private static final int LINKS = 20_000;
  private static final Map<Dataset, Integer> ROWS =
      Map.of(
          Dataset.QUERIES,
          100_000,
          Dataset.DOCUMENTS,
          5000,
          Dataset.BUSINESSES,
          40_000,
          Dataset.LINKS,
          LINKS);

  static FilledSite create(String name, LaunchedPlatform platform, Path folder, Vocabulary words)
      throws IOException, InterruptedException {
    JsonNode site =
        new Gateway(platform.url(), platform.adminKey(), null)
            .write("POST", "/api/v1/sites", JsonMapper.shared().valueToTree(Map.of("name", name)));
    var data = new SiteData(name, words);
    for (var rows : ROWS.entrySet()) {
      Path file = data.write(rows.getKey(), rows.getValue(), folder);
      Imports.run(platform, rows.getKey().toString(), file, "--site", name);
    }
    long first =
        new Gateway(platform.url(), platform.adminKey(), name)
            .get("/api/v1/business", Map.of())
            .requiredAt("/items/0/id")
            .asLong();
    return new FilledSite(name, site.required("measurementId").asString(), first, words);
  }

  /// By the path's name.
  SequencedMap<String, Supplier<Request>> requests(RandomGenerator random) {
    String site = "site=" + name;
    var data = new SiteData(name, words);
    var paths = new LinkedHashMap<String, Supplier<Request>>();
    paths.put(
        "suggest",
        () ->
            Request.get("/api/v1/suggest?" + site + "&q=" + Gateway.encode(words.text(2, random))));
    paths.put(
        "searches",
        () ->
            Request.json(
                "POST",
                "/api/v1/searches",
                "{\"site\":\"%s\",\"q\":%s}"
                    .formatted(name, Request.quote(words.text(2, random)))));
    paths.put(
        "search",
        () ->
            Request.get("/api/v1/search?" + site + "&q=" + Gateway.encode(words.text(3, random))));
    paths.put(
        "nearby",
        () ->
            Request.json(
                "POST",
                "/api/v1/business/search",
                "{\"site\":\"%s\",\"latitude\":%s,\"longitude\":%s,\"radius\":25}"
                    .formatted(name, SiteData.latitude(random), SiteData.longitude(random))));
    paths.put("business", () -> Request.get("/api/v1/business/" + firstBusiness + "?" + site));
    paths.put(
        "redirect", () -> Request.get("/url/" + data.code(random.nextInt(LINKS))).fromBrowser());
    paths.put(
        "events",
        () ->
            Request.json(
                    "POST",
                    "/api/v1/events?measurement_id=" + measurementId,
                    "{\"client_id\":\"%d\",\"events\":[{\"name\":\"page_view\"}]}"
                        .formatted(random.nextInt(100_000)))
                .fromBrowser());
    return paths;
  }
}
