package dev.waymark.e2e.observability;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Site;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/// The requests of a small shop's staff and visitors, to every product.
final class Shop {

  private final Site site;
  private final JsonNode settings;

  Shop(Site site) {
    this.site = site;
    settings = site.editor().get("/api/v1/sites/" + site.name()).expect(200).json();
  }

  String apiSecret() {
    return settings.required("apiSecret").asString();
  }

  void suggest(Client as, String prefix) {
    as.get(site.at("/api/v1/suggest?q=" + prefix)).expect(200);
  }

  void countSearch(Client as, String query) {
    as.post(site.at("/api/v1/searches"), Map.of("q", query)).expect(202);
  }

  void searchPages(Client as, String query) {
    as.get(site.at("/api/v1/search?q=" + query)).expect(200);
  }

  long addBusiness(Client as, String name) {
    return as.post(
            site.at("/api/v1/business/add"),
            Map.of("name", name, "latitude", 52.5, "longitude", 13.4))
        .expect(201)
        .json()
        .required("id")
        .asLong();
  }

  void searchNearby(Client as) {
    as.get(site.at("/api/v1/business/search?latitude=52.5&longitude=13.4")).expect(200);
  }

  /// Returns the link's code.
  String shorten(Client as, String page) {
    return as.post(site.at("/url"), Map.of("url", "https://shop.example/" + page))
        .expect(201)
        .json()
        .required("code")
        .asString();
  }

  void follow(Client as, String code) {
    as.get("/url/" + code).expect(302);
  }

  void collect(Client as, String event) {
    as.post(
            "/mp/collect?measurement_id=%s&api_secret=%s"
                .formatted(settings.required("measurementId").asString(), apiSecret()),
            Map.of("client_id", "client", "events", List.of(Map.of("name", event))))
        .expect(204);
  }

  void report(Client as) {
    as.post(
            "/v1beta/properties/" + settings.required("propertyId").asString() + ":runReport",
            Map.of(
                "dateRanges", List.of(Map.of("startDate", "yesterday", "endDate", "today")),
                "metrics", List.of(Map.of("name", "eventCount"))))
        .expect(200);
  }
}
