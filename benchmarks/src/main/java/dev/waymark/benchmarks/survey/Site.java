package dev.waymark.benchmarks.survey;

import dev.waymark.benchmarks.data.SiteData;
import dev.waymark.benchmarks.data.Traffic;
import dev.waymark.benchmarks.data.Vocabulary;
import dev.waymark.benchmarks.servers.Imports;
import dev.waymark.launcher.client.Dataset;
import dev.waymark.launcher.client.Gateway;
import dev.waymark.launcher.harness.LaunchedPlatform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// A site of some size, and varied inputs for it.
final class Site {
  private static final int MOST_TERMS = 4000;
  private static final int LONGEST_TERM = 50;

  private final Path termsFile;
  private final String seed;
  private final Gateway gateway;
  private final SiteData data;
  private final int size;
  private final Traffic traffic;
  private final JsonNode settings;
  private final SplittableRandom random;

  /// Creates it with members, pins and a blocklist. The rest is for [Transfers] to import.
  ///
  /// @param size how many queries it is to have, and all else in proportion
  /// @param seed a URL that may be crawled
  Site(LaunchedPlatform platform, String name, int size, Vocabulary words, String seed)
      throws IOException, InterruptedException {
    this.seed = seed;
    termsFile = platform.launcher().workspace().resolve("terms");
    this.size = size;
    gateway = new Gateway(platform.url(), platform.adminKey(), name);
    data = new SiteData(name, words);
    traffic = SiteData.traffic(rows(Dataset.EVENTS));
    random = new SplittableRandom(name.hashCode());
    settings =
        new Gateway(platform.url(), platform.adminKey(), null)
            .write("POST", "/api/v1/sites", JsonMapper.shared().valueToTree(Map.of("name", name)));
    for (int row = 0; row < Math.ceilDiv(size, 2000); row++) {
      JsonNode user =
          write(
              "POST",
              "/api/v1/users",
              Map.of("name", "Member " + row, "email", name + row + "@shop.example"));
      write(
          "PUT",
          "/api/v1/sites/%s/members/%s".formatted(name, user.required("id").asString()),
          Map.of("role", "viewer"));
      write(
          "PUT",
          "/api/v1/pins",
          Map.of(
              "q",
              words.text(2, random),
              "links",
              List.of(Map.of("url", SiteData.url(row), "title", "Offer"))));
    }
    write("PUT", "/api/v1/blocklist", Map.of("terms", terms()));
  }

  String name() {
    return data.site();
  }

  SiteData data() {
    return data;
  }

  int rows(Dataset dataset) {
    return switch (dataset) {
      case QUERIES, EVENTS -> size;
      case LINKS -> size / 5;
      case BUSINESSES -> size / 10;
      case DOCUMENTS -> size / 50;
    };
  }

  /// Returns once everything that was written is in the index and in reports.
  void settle() throws IOException, InterruptedException {
    Imports.awaitIndex(gateway);
    write("POST", "/api/v1/analytics/refresh", Map.of());
  }

  /// What `<name>` stands for in a [Script]. Most are drawn anew each time.
  String input(String name) throws IOException, InterruptedException {
    return switch (name) {
      case "site" -> name();
      case "propertyId", "measurementId", "apiSecret" -> settings.required(name).asString();
      case "new" -> "n" + Long.toHexString(random.nextLong());
      case "prefix" -> Character.toString('a' + random.nextInt(26));
      case "word" -> data.words().text(1, random);
      case "words" -> data.words().text(3, random);
      case "terms" -> JsonMapper.shared().writeValueAsString(terms());
      case "termsFile" -> Files.write(termsFile, terms()).toString();
      case "latitude" -> Double.toString(SiteData.latitude(random));
      case "longitude" -> Double.toString(SiteData.longitude(random));
      case "page" -> SiteData.url(random.nextInt(rows(Dataset.DOCUMENTS)));
      case "code" -> data.code(random.nextInt(rows(Dataset.LINKS)));
      case "business" -> anyOf("/api/v1/business");
      case "user" -> anyOf("/api/v1/users");
      case "client" -> traffic.anyClient();
      case "day" ->
          LocalDate.now(ZoneOffset.UTC)
              .minusDays(random.nextInt(SiteData.DAYS - 7, SiteData.DAYS + 7))
              .toString();
      case "time" ->
          Instant.now()
              .minusSeconds(random.nextLong(Duration.ofDays(SiteData.DAYS).toSeconds()))
              .toString();
      // A report with a limit of its own is not in the cache.
      case "limit" -> Integer.toString(random.nextInt(100, 1000));
      case "seed" -> seed;
      default -> throw new IllegalArgumentException("No input is named " + name);
    };
  }

  private List<String> terms() {
    return Stream.generate(() -> data.words().text(3, random))
        .filter(term -> term.length() <= LONGEST_TERM)
        .distinct()
        .limit(Math.min(size / 500, MOST_TERMS))
        .toList();
  }

  private String anyOf(String list) throws IOException, InterruptedException {
    JsonNode items = gateway.get(list, Map.of()).required("items");
    return items.required(random.nextInt(items.size())).required("id").asString();
  }

  private JsonNode write(String method, String path, Map<String, ?> body)
      throws IOException, InterruptedException {
    return gateway.write(method, path, JsonMapper.shared().valueToTree(body));
  }
}
