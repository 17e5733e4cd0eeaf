package dev.waymark.e2e.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.search.Reply;
import dev.waymark.e2e.search.SiteSearch;
import dev.waymark.e2e.search.WebServer;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ThrowingRunnable;
import tools.jackson.databind.JsonNode;

/// The main job of each of the five products, done on the default site of any running Waymark.
public record MainJobs(Client admin, Client visitor) {

  private static final Duration PATIENCE = Duration.ofSeconds(90);

  public List<Runnable> all() {
    return List.of(this::suggest, this::search, this::findNearby, this::shorten, this::report);
  }

  private Site site() {
    return new Site("default", admin, visitor);
  }

  private void suggest() {
    site().importQueries("tent pegs,5");
    site().search("tent poles", "a", "b", "c");
    eventually(
        () -> assertThat(site().suggest("tent p")).containsExactly("tent pegs", "tent poles"));
  }

  private void search() {
    try (var web =
        new WebServer()
            .on("/", Reply.home("/stoves"))
            .on("/stoves", Reply.page("Stoves", "They burn gas"))) {
      var search = new SiteSearch(site());
      search.crawl(web).done();
      assertThat(search.find("burn")).containsExactly("/stoves");
    }
    eventually(() -> assertThat(site().suggest("stov")).containsExactly("stoves"));
  }

  private void findNearby() {
    long id =
        admin
            .post(
                "/api/v1/business/add",
                Map.of("name", "Camp shop", "latitude", 52.5, "longitude", 13.4))
            .expect(201)
            .json()
            .required("id")
            .asLong();
    String image =
        Photos.upload(admin, "/api/v1/business/" + id + "/images", "file", Photos.jpeg())
            .expect(201)
            .json()
            .required("url")
            .asString();
    visitor.get(URI.create(image).getRawPath()).expect(200);
    eventually(() ->
        assertThat(
                visitor
                    .get("/api/v1/business/search?latitude=52.5&longitude=13.401&radius=1")
                    .expect(200)
                    .json()
                    .findValuesAsString("name"))
            .containsExactly("Camp shop"));
  }

  private void shorten() {
    String code =
        admin
            .post("/url", Map.of("url", "https://shop.example/tents"))
            .expect(201)
            .json()
            .required("code")
            .asString();
    assertThat(visitor.get("/url/" + code).expect(302).header("Location"))
        .isEqualTo("https://shop.example/tents");
    eventually(() ->
        assertThat(admin.get("/api/v1/links/" + code).expect(200).json().required("visits").asInt())
            .isOne());
  }

  private void report() {
    JsonNode property = admin.get("/api/v1/sites/default").expect(200).json();
    visitor
        .post(
            "/mp/collect?measurement_id=%s&api_secret=%s"
                .formatted(
                    property.get("measurementId").asString(), property.get("apiSecret").asString()),
            Map.of("client_id", "c", "events", List.of(Map.of("name", "sign_up"))))
        .expect(204);
    admin.post("/api/v1/analytics/refresh", "").expect(204);
    Map<String, ?> request =
        Map.of(
            "dateRanges", List.of(Map.of("startDate", "yesterday", "endDate", "today")),
            "dimensions", List.of(Map.of("name", "eventName")),
            "metrics", List.of(Map.of("name", "eventCount")));
    for (String exact : List.of("false", "true")) {
      JsonNode report =
          admin
              .with("Waymark-Exact", exact)
              .post(
                  "/v1beta/properties/" + property.get("propertyId").asString() + ":runReport",
                  request)
              .expect(200)
              .json();
      assertThat(report.required("rows").findValuesAsString("value"))
          .containsSequence("sign_up", "1");
    }
  }

  private static void eventually(ThrowingRunnable assertion) {
    await().atMost(PATIENCE).untilAsserted(assertion);
  }
}
