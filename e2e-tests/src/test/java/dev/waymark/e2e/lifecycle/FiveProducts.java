package dev.waymark.e2e.lifecycle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/// A site with something in each product, and what they answer.
record FiveProducts(String name) {
  static final String QUERIES = "kayak hire,9\nkayak paddle,4";

  static FiveProducts fill(Platform platform) {
    Site site = platform.newSite();
    site.importQueries(QUERIES);
    Map.of(
            "documents",
            """
            {"url": "https://boats.example/kayaks", "title": "Kayaks", "text": "Hire a kayak by the day."}
            """,
            "business",
            "name,latitude,longitude\nKayak hire,52.5,13.4\nKayak repairs,52.51,13.4",
            "links",
            "code,url\n" + site.name() + ",https://boats.example/kayaks",
            "events",
            "timestamp,client_id,event_name\n2026-06-01T10:00:00Z,a,paddle\n2026-06-02T10:00:00Z,b,paddle")
        .forEach((kind, file) ->
            site.editor()
                .upload(site.at("/api/v1/" + kind + "/import"), file.getBytes(UTF_8))
                .expect(200));
    site.editor().post(site.at("/api/v1/analytics/refresh"), "{}").expect(204);
    return new FiveProducts(site.name());
  }

  Site on(Platform platform) {
    return new Site(name, platform.admin(), platform.visitor());
  }

  /// Waits until each product shows what it was given.
  List<String> awaitAnswers(Platform platform) {
    await()
        .atMost(Duration.ofMinutes(1))
        .untilAsserted(() ->
            assertThat(answersOf(platform))
                .satisfiesExactly(
                    suggestions -> assertThat(suggestions).isEqualTo("[kayak hire, kayak paddle]"),
                    pages -> assertThat(pages).contains("Hire a kayak"),
                    businesses -> assertThat(businesses).contains("Kayak hire", "Kayak repairs"),
                    link -> assertThat(link).contains("https://boats.example/kayaks"),
                    report -> assertThat(report).contains("paddle", "\"2\"")));
    return answersOf(platform);
  }

  List<String> answersOf(Platform platform) {
    Site site = on(platform);
    String report =
        """
        {"dateRanges": [{"startDate": "2026-06-01", "endDate": "2026-06-30"}],
         "dimensions": [{"name": "eventName"}], "metrics": [{"name": "totalUsers"}]}
        """;
    return List.of(
        site.suggest("kay").toString(),
        site.visitor().get(site.at("/api/v1/search?q=kayak")).expect(200).json().toString(),
        site.visitor()
            .get(site.at("/api/v1/business/search?latitude=52.5&longitude=13.4&radius=3"))
            .expect(200)
            .json()
            .toString(),
        site.visitor().get("/url/" + name).expect(302).headers().allValues("Location").toString(),
        site.editor()
            .post("/v1beta/properties/" + site.propertyId() + ":runReport", report)
            .expect(200)
            .json()
            .path("rows")
            .toString());
  }
}
