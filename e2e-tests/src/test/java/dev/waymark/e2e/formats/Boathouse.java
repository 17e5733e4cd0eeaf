package dev.waymark.e2e.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.search.Reply;
import dev.waymark.e2e.search.SiteSearch;
import dev.waymark.e2e.search.WebServer;
import dev.waymark.e2e.support.Photos;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/// A site with something in every stored format, and what a test must know to ask about it. Its
/// dates lie long past, so the passing of time changes no answer.
///
/// @param key of its editor, which opens nothing but this data
/// @param code of a link that was generated from the hash key
/// @param image the path of a picture
record Boathouse(String key, String revokedKey, String code, String image, long indexVersion) {
  static final String NAME = "boathouse";
  static final String QUERIES =
      "kayak hire,9,2020-06-01\nkayak paddle,4,2020-06-01\nkayak rack,3,2020-06-01\nkayak theft,20,2020-06-01\nkayak café,8,2020-05-20";
  static final String EVENT_COLUMNS =
      "timestamp,client_id,event_name,page_location,source,transaction_id,value\n";
  static final String TOURS = "https://boats.example/tours";

  static Boathouse fill(Platform platform) {
    Site site =
        platform.newSite(Map.of("name", NAME, "timeZone", "Europe/Berlin", "currency", "EUR"));
    Platform.Member editor = platform.newMember(NAME, "editor");
    Platform.Member former = platform.newMember(NAME, "editor");
    platform.admin().delete("/api/v1/keys/" + former.keyId()).expect(204);
    site = new Site(NAME, editor.client(), site.visitor());

    site.search("zander fishing", "ann");
    site.importQueries(QUERIES);
    site.editor().put(site.at("/api/v1/blocklist"), Map.of("terms", List.of("theft"))).expect(204);
    long indexVersion = fillSearch(site);
    String image = fillNearby(site);
    String code = fillLinks(site);
    upload(
        site,
        "events",
        EVENT_COLUMNS
            + """
            2020-06-01T10:00:00Z,ann,page_view,https://boats.example/kayaks,newsletter,,
            2020-06-01T10:05:00Z,ann,purchase,https://boats.example/pay,,T1,30
            2020-06-01T11:00:00Z,bo,page_view,https://boats.example/kayaks,,,
            2020-06-01T22:30:00Z,ann,page_view,https://boats.example/tours,,,
            """);
    site.editor().post(site.at("/api/v1/analytics/refresh"), "").expect(204);
    return new Boathouse(keyOf(editor), keyOf(former), code, image, indexVersion);
  }

  /// Writes that are to be found waiting in Kafka.
  void addWork(Platform platform) {
    Site site = on(platform);
    site.search("zander fishing", "bo");
    site.importQueries("kayak tour,2,2020-06-01");
    site.editor().delete(site.at("/api/v1/queries?q=kayak+rack")).expect(204);
    visit(site, code, 2);
    JsonNode property = site.editor().get("/api/v1/sites/" + NAME).expect(200).json();
    site.visitor()
        .post(
            "/mp/collect?measurement_id=%s&api_secret=%s"
                .formatted(
                    property.get("measurementId").asString(), property.get("apiSecret").asString()),
            Map.of("client_id", "cy", "events", List.of(Map.of("name", "sign_up"))))
        .expect(204);
  }

  Site on(Platform platform) {
    return new Site(NAME, platform.visitor().withKey(key), platform.visitor());
  }

  static void upload(Site site, String kind, String file) {
    site.editor().upload(site.at("/api/v1/" + kind + "/import"), file.getBytes(UTF_8)).expect(200);
  }

  static int visitsOf(Site site, String code) {
    return site.editor()
        .get(site.at("/api/v1/links/" + code + "/stats"))
        .expect(200)
        .json()
        .required("visits")
        .asInt();
  }

  private static long fillSearch(Site site) {
    var search = new SiteSearch(site);
    try (var web =
        new WebServer()
            .on("/", Reply.page("Home", "<a href=/lakes>Paddling waters</a>"))
            .on("/lakes", Reply.page("Lakes", "Calm in the mornings"))) {
      search.crawl(web).done();
    }
    upload(
        site,
        "documents",
        """
        {"url": "https://boats.example/kayaks", "title": "Hire", "text": "Hire a kayak by the day. A paddle comes with it."}
        """);
    search.pin("prices", "https://boats.example/prices");
    await().atMost(Duration.ofMinutes(1)).until(() -> !site.suggest("lak").isEmpty());
    return site.editor()
        .get(site.at("/api/v1/index"))
        .expect(200)
        .json()
        .required("version")
        .asLong();
  }

  private static String fillNearby(Site site) {
    upload(
        site,
        "business",
        "name,latitude,longitude,openingHours\nNight ferry,52.501,13.4,Mo-Su 20:00-23:00\nFar marina,53.5,13.4,24/7");
    long id =
        site.editor()
            .post(
                site.at("/api/v1/business/add"),
                Map.of(
                    "name",
                    "Kayak hire",
                    "latitude",
                    52.51,
                    "longitude",
                    13.4,
                    "openingHours",
                    "Mo-Fr 09:00-17:00"))
            .expect(201)
            .json()
            .required("id")
            .asLong();
    return URI.create(
            Photos.upload(
                    site.editor(),
                    site.at("/api/v1/business/" + id + "/images"),
                    "file",
                    Photos.jpeg())
                .expect(201)
                .json()
                .required("url")
                .asString())
        .getRawPath();
  }

  private static String fillLinks(Site site) {
    upload(
        site,
        "links",
        "code,url\nposter,https://boats.example/kayaks\nwithdrawn,https://boats.example/old");
    site.editor().delete(site.at("/api/v1/links/withdrawn")).expect(204);
    String code =
        site.editor()
            .post(site.at("/url"), Map.of("url", TOURS))
            .expect(201)
            .json()
            .required("code")
            .asString();
    visit(site, code, 1);
    return code;
  }

  private static void visit(Site site, String code, int number) {
    site.visitor().get("/url/" + code).expect(302);
    await().atMost(Duration.ofMinutes(1)).until(() -> visitsOf(site, code) == number);
  }

  private static String keyOf(Platform.Member member) {
    return member.client().headers().get("Authorization").substring("Bearer ".length());
  }
}
