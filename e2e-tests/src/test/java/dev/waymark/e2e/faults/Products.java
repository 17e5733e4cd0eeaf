package dev.waymark.e2e.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waymark.e2e.support.Answer;
import dev.waymark.e2e.support.Client;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// All five products, and keys, each on a site of its own.
final class Products {

  private static final String SHOP = "https://shop.example/";

  private Products() {}

  static List<Product> on(Client admin) {
    return List.of(
        new Queries(admin, newSite(admin, "queries"), LocalDate.now(ZoneOffset.UTC)),
        new Documents(admin, newSite(admin, "documents")),
        new Businesses(admin, newSite(admin, "businesses"), new ConcurrentHashMap<>()),
        new Links(admin, newSite(admin, "links")),
        new CollectedEvents(new Events(admin, newSite(admin, "collected"))),
        new ImportedEvents(
            new Events(admin, newSite(admin, "imported")), Instant.now().minusSeconds(3600)),
        new Keys(admin, new ConcurrentHashMap<>()));
  }

  private static JsonNode newSite(Client admin, String name) {
    return admin.post("/api/v1/sites", Map.of("name", name)).expect(201).json();
  }

  private static String at(JsonNode site, String path) {
    return path + (path.contains("?") ? "&" : "?") + "site=" + site.required("name").asString();
  }

  /// Two values show as one that was never written.
  private static String oneOf(List<String> values) {
    return values.isEmpty() ? History.NOTHING : String.join(" and ", values);
  }

  /// Version n adds 10^n to a score, so that a lost or doubled import gives a sum that none should.
  record Queries(Client admin, JsonNode site, LocalDate day) implements Product {

    @Override
    public Duration freshness() {
      return Duration.ofSeconds(10);
    }

    @Override
    public void write(int item, int version) {
      String file = "query,count,date\n%s,1e%d,%s".formatted(textOf(item), version, day);
      Refusal.unless(
          () -> admin.upload(at(site, "/api/v1/queries/import"), file.getBytes(UTF_8)), 200);
    }

    @Override
    public void delete(int item) {
      Refusal.unless(() -> admin.delete(at(site, "/api/v1/queries?q=" + textOf(item))), 204);
    }

    @Override
    public String valueOf(int version) {
      return "1".repeat(version) + "0";
    }

    /// A run may cross midnight, at which scores decay.
    @Override
    public String read(int item) {
      return oneOf(
          Refusal.unless(() -> admin.get(at(site, "/api/v1/queries?prefix=" + textOf(item))), 200)
              .json()
              .findValues("score")
              .stream()
              .map(JsonNode::asDouble)
              .map(score ->
                  ""
                      + Math.round(
                          Math.abs(score - Math.round(score)) < 1e-3 && Math.round(score) % 10 == 0
                              ? score
                              : score * 1.2))
              .toList());
    }

    /// The first three letters choose the bucket.
    private static String textOf(int item) {
      return new StringBuilder("%06d".formatted(item)).reverse().toString();
    }
  }

  record Documents(Client admin, JsonNode site) implements Product {

    @Override
    public Duration freshness() {
      return Duration.ofSeconds(30);
    }

    @Override
    public void write(int item, int version) {
      byte[] file =
          JsonMapper.shared()
              .writeValueAsBytes(
                  Map.of("url", SHOP + item, "title", valueOf(version), "text", "item" + item));
      Refusal.unless(() -> admin.upload(at(site, "/api/v1/documents/import"), file), 200);
    }

    @Override
    public void delete(int item) {
      Refusal.unless(() -> admin.delete(at(site, "/api/v1/pages?url=" + SHOP + item)), 204, 404);
    }

    @Override
    public String read(int item) {
      return oneOf(
          Refusal.unless(() -> admin.get(at(site, "/api/v1/search?q=item" + item)), 200)
              .json()
              .findValuesAsString("title"));
    }
  }

  /// Each lies in a place of its own, and neighbours share cells.
  record Businesses(Client admin, JsonNode site, Map<Integer, Long> ids) implements Product {

    @Override
    public Duration freshness() {
      return Duration.ofSeconds(2);
    }

    @Override
    public boolean isRepeatable(int version) {
      return version > 1;
    }

    @Override
    public void write(int item, int version) {
      Map<String, ?> business =
          Map.of("name", valueOf(version), "latitude", latitudeOf(item), "longitude", 13.4);
      if (version == 1) {
        ids.put(
            item,
            Refusal.unless(() -> admin.post(at(site, "/api/v1/business/add"), business), 201)
                .json()
                .required("id")
                .asLong());
      } else {
        Refusal.unless(
            () -> admin.put(at(site, "/api/v1/business/update/" + ids.get(item)), business), 200);
      }
    }

    @Override
    public void delete(int item) {
      Refusal.unless(() -> admin.delete(at(site, "/api/v1/business/" + ids.get(item))), 204, 404);
    }

    @Override
    public String read(int item) {
      String search =
          "/api/v1/business/search?radius=0.05&longitude=13.4&latitude=" + latitudeOf(item);
      return oneOf(
          Refusal.unless(() -> admin.get(at(site, search)), 200).json().findValuesAsString("name"));
    }

    private static double latitudeOf(int item) {
      return 10 + item / 1000.0;
    }
  }

  record Links(Client admin, JsonNode site) implements Product {

    @Override
    public Duration freshness() {
      return Duration.ofSeconds(2);
    }

    /// The alias is taken if an earlier try went through.
    @Override
    public void write(int item, int version) {
      String url = SHOP + valueOf(version);
      if (version == 1) {
        Refusal.unless(
            () -> admin.post(at(site, "/url"), Map.of("url", url, "alias", "item" + item)),
            201,
            409);
      } else {
        Refusal.unless(
            () -> admin.patch(at(site, "/api/v1/links/item" + item), Map.of("url", url)), 200);
      }
    }

    @Override
    public void delete(int item) {
      Refusal.unless(() -> admin.delete(at(site, "/api/v1/links/item" + item)), 204, 404, 410);
    }

    @Override
    public String read(int item) {
      Answer answer = Refusal.unless(() -> admin.get("/url/item" + item), 302, 404, 410);
      return answer.status() == 302 ? answer.header("Location").replace(SHOP, "") : History.NOTHING;
    }
  }

  /// An item is a client, and its version is how many events it has.
  record Events(Client admin, JsonNode site) {

    String read(int item) {
      Map<String, ?> request =
          Map.of(
              "dateRanges", List.of(Map.of("startDate", "2daysAgo", "endDate", "today")),
              "metrics", List.of(Map.of("name", "eventCount")),
              "dimensionFilter",
                  Map.of(
                      "filter",
                      Map.of(
                          "fieldName",
                          "eventName",
                          "stringFilter",
                          Map.of("value", "item" + item))));
      String path = "/v1beta/properties/" + site.required("propertyId").asString() + ":runReport";
      int count =
          Refusal.unless(() -> admin.post(path, request), 200)
              .json()
              .at("/rows/0/metricValues/0/value")
              .asInt(0);
      return count == 0 ? History.NOTHING : "v" + count;
    }
  }

  interface EventProduct extends Product {

    Events events();

    @Override
    default Duration freshness() {
      return Duration.ofMinutes(1);
    }

    @Override
    default void delete(int item) {
      Refusal.unless(
          () -> events().admin.delete(at(events().site, "/api/v1/analytics/clients/item" + item)),
          202);
    }

    @Override
    default String read(int item) {
      return events().read(item);
    }

    @Override
    default void hurry() {
      Refusal.unless(
          () -> events().admin.post(at(events().site, "/api/v1/analytics/refresh"), ""), 204);
    }
  }

  record CollectedEvents(Events events) implements EventProduct {

    @Override
    public boolean isRepeatable(int version) {
      return false;
    }

    @Override
    public void write(int item, int version) {
      String path =
          "/mp/collect?measurement_id=%s&api_secret=%s"
              .formatted(
                  events.site.required("measurementId").asString(),
                  events.site.required("apiSecret").asString());
      Refusal.unless(
          () ->
              events.admin.post(
                  path,
                  Map.of(
                      "client_id",
                      "item" + item,
                      "events",
                      List.of(Map.of("name", "item" + item)))),
          204);
    }
  }

  record ImportedEvents(Events events, Instant start) implements EventProduct {

    @Override
    public void write(int item, int version) {
      String file =
          "timestamp,client_id,event_name\n%s,item%d,item%d"
              .formatted(start.plusSeconds(version), item, item);
      Refusal.unless(
          () -> events.admin.upload(at(events.site, "/api/v1/events/import"), file.getBytes(UTF_8)),
          200);
    }
  }

  /// A key works or does not, whatever its version, which is its name.
  record Keys(Client admin, Map<Integer, JsonNode> keys) implements Product {

    @Override
    public Duration freshness() {
      return Duration.ofSeconds(5);
    }

    @Override
    public boolean isRepeatable(int version) {
      return version > 1;
    }

    @Override
    public void write(int item, int version) {
      Map<String, String> fields = Map.of("name", "v" + version);
      if (version == 1) {
        Map<String, String> holder =
            Map.of("name", "holder", "email", "item" + item + "@example.com");
        JsonNode user = Refusal.unless(() -> admin.post("/api/v1/users", holder), 201).json();
        keys.put(
            item,
            Refusal.unless(
                    () ->
                        admin.post(
                            "/api/v1/users/" + user.required("id").asString() + "/keys", fields),
                    201)
                .json());
      } else {
        Refusal.unless(() -> admin.patch(pathOf(item), fields), 200);
      }
    }

    @Override
    public void delete(int item) {
      Refusal.unless(() -> admin.delete(pathOf(item)), 204, 404);
    }

    @Override
    public String valueOf(int version) {
      return "works";
    }

    @Override
    public String read(int item) {
      if (!keys.containsKey(item)) {
        return History.NOTHING;
      }
      Answer answer =
          Refusal.unless(
              () -> admin.withKey(keys.get(item).required("key").asString()).get("/api/v1/me"),
              200,
              401);
      return answer.status() == 200 ? "works" : History.NOTHING;
    }

    private String pathOf(int item) {
      return "/api/v1/keys/" + keys.get(item).required("id").asString();
    }
  }
}
