package dev.waymark.e2e.analytics;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/// One site's analytics, as its editor uses them.
record Property(Site site, String id, String measurementId, String secret) {

  static Property on(Platform platform) {
    return on(platform, Map.of());
  }

  static Property on(Platform platform, Map<String, Object> settings) {
    var fields = new HashMap<>(settings);
    fields.put("name", "site-" + UUID.randomUUID());
    Site site = platform.newSite(fields);
    JsonNode view = site.editor().get("/api/v1/sites/" + site.name()).expect(200).json();
    return new Property(
        site,
        view.get("propertyId").asString(),
        view.get("measurementId").asString(),
        view.get("apiSecret").asString());
  }

  /// The site's id in tables and in the object store.
  long siteId() {
    return Long.parseLong(id) - 100_000_000;
  }

  /// Where the object store has the site's files.
  Path folderOn(Platform platform) {
    return platform
        .launched()
        .launcher()
        .dataFolder()
        .server("objects")
        .resolve("events-v1/" + siteId());
  }

  /// Imports lines as one file, and waits until they are in reports.
  JsonNode load(String... lines) {
    JsonNode result = upload(String.join("\n", lines).getBytes(UTF_8)).expect(200).json();
    refresh();
    return result;
  }

  Answer upload(byte[] file) {
    return site.editor().upload(site.at("/api/v1/events/import"), file);
  }

  String export() {
    return site.editor().get(site.at("/api/v1/events/export")).expect(200).body();
  }

  void refresh() {
    site.editor().post(site.at("/api/v1/analytics/refresh"), "").expect(204);
  }

  /// Sends JSON in which `'` stands for `"`.
  Answer collect(String body) {
    return send("/mp/collect", body);
  }

  Answer send(String path, String body) {
    return site.visitor()
        .with("User-Agent", "curl/8.14.1")
        .post(
            path + "?measurement_id=" + measurementId + "&api_secret=" + secret,
            body.replace('\'', '"'));
  }

  /// @param dimensions separated by commas, as are `metrics`
  Report report(String dimensions, String metrics) {
    return new Report(this, dimensions, metrics);
  }
}
