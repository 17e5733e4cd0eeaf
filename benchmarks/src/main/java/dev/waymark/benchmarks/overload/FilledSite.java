package dev.waymark.benchmarks.overload;

import dev.waymark.benchmarks.data.Vocabulary;
import dev.waymark.benchmarks.load.Request;
import dev.waymark.benchmarks.servers.WaymarkOptions;
import dev.waymark.launcher.client.Gateway;
import dev.waymark.launcher.harness.LaunchedPlatform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// A site with data for every public path, and requests for each.
record FilledSite(String name, String measurementId, long firstBusiness, Vocabulary words) {

  private static final int QUERIES = 100_000;
  private static final int PAGES = 5000;
  private static final int BUSINESSES = 40_000;
  private static final int LINKS = 20_000;
  private static final String BROWSER =
      "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

  static FilledSite create(String name, LaunchedPlatform platform, Path folder, Vocabulary words)
      throws IOException, InterruptedException {
    JsonNode site =
        new Gateway(platform.url(), platform.adminKey(), null)
            .write("POST", "/api/v1/sites", JsonMapper.shared().valueToTree(Map.of("name", name)));
    var random = new SplittableRandom(1);
    Map<String, Stream<String>> files =
        Map.of(
            "queries", rows("query", QUERIES, _ -> words.text(2, random)),
            "documents",
                rows(
                    "",
                    PAGES,
                    page ->
                        "{\"url\":\"https://shop.example/%d\",\"title\":%s,\"text\":%s}"
                            .formatted(
                                page,
                                Request.quote(words.text(5, random)),
                                Request.quote(words.text(400, random)))),
            "businesses",
                rows(
                    "name,latitude,longitude",
                    BUSINESSES,
                    row ->
                        "Shop %d,%s,%s"
                            .formatted(row, random.nextDouble(52, 53), random.nextDouble(13, 14))),
            "links", rows("code,url", LINKS, row -> name + row + ",https://shop.example/" + row));
    for (var file : files.entrySet()) {
      Path path = Files.write(folder.resolve(file.getKey()), file.getValue().toList());
      WaymarkOptions.importFile(platform, file.getKey(), path, "--site", name);
    }
    long first =
        new Gateway(platform.url(), platform.adminKey(), name)
            .get("/api/v1/business", Map.of())
            .requiredAt("/items/0/id")
            .asLong();
    return new FilledSite(name, site.required("measurementId").asString(), first, words);
  }

  private static Stream<String> rows(String header, int count, IntFunction<String> row) {
    return Stream.concat(Stream.of(header), IntStream.range(0, count).mapToObj(row));
  }

  /// By the path's name.
  SequencedMap<String, Supplier<Request>> requests(RandomGenerator random) {
    String site = "site=" + name;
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
                    .formatted(name, random.nextDouble(52, 53), random.nextDouble(13, 14))));
    paths.put("business", () -> Request.get("/api/v1/business/" + firstBusiness + "?" + site));
    paths.put(
        "redirect",
        () -> Request.get("/url/" + name + random.nextInt(LINKS)).with("User-Agent", BROWSER));
    paths.put(
        "events",
        () ->
            Request.json(
                    "POST",
                    "/api/v1/events?measurement_id=" + measurementId,
                    "{\"client_id\":\"%d\",\"events\":[{\"name\":\"page_view\"}]}"
                        .formatted(random.nextInt(100_000)))
                .with("User-Agent", BROWSER));
    return paths;
  }
}
