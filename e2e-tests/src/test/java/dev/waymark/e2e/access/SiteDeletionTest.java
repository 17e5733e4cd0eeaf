package dev.waymark.e2e.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.search.Crawl;
import dev.waymark.e2e.search.Reply;
import dev.waymark.e2e.search.SiteSearch;
import dev.waymark.e2e.search.WebServer;
import dev.waymark.e2e.support.Database;
import dev.waymark.e2e.support.KafkaClients;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/// Every service that stores anything by site adds some of it in [#fill], and a look at its store
/// in [#remainsOf]. Rows need no such look: every table with a `site_id` is found and checked, but
/// for the directory's log of changes, which holds nothing but ids.
@ExtendWith(SharedPlatform.class)
class SiteDeletionTest {
  private static final String SCORES = "waymark.query-scores.v1";
  private static final String TRENDS = "waymark.query-trends.v1";
  private static final String EVENT_FILES = "events-v1";
  private static final String SEARCH_FILES = "search-v1";
  private static final String SIZES = "waymark.count-aggregator.v1-sizes";

  @Test
  void nothingRemainsAndANewSiteOfTheSameNameStartsEmpty(
      Platform platform, Site site, Site neighbour) throws SQLException {
    fill(site);
    fill(neighbour);
    fillSearch(site, neighbour);
    int id = Database.idOf(platform, site);
    int neighbourId = Database.idOf(platform, neighbour);
    await().untilAsserted(() -> assertThat(remainsOf(platform, neighbourId)).contains(SIZES));
    assertThat(remainsOf(platform, id))
        .contains(
            SCORES,
            TRENDS,
            SIZES,
            "typeahead.import_ledger",
            "business.business",
            "shortener.link",
            "shortener.visit_day",
            "analytics.layer",
            "analytics.client_day",
            "analytics.sale",
            "analytics.exploration",
            "search.crawl",
            "search.page",
            "search.pin",
            EVENT_FILES,
            SEARCH_FILES)
        .hasSizeGreaterThan(5);
    Set<String> neighbours = lastingRemainsOf(platform, neighbourId);

    platform.admin().delete("/api/v1/sites/" + site.name()).expect(204);
    Site successor = platform.newSite(Map.of("name", site.name()));

    assertThat(successor.suggest("")).isEmpty();
    assertThat(new SiteSearch(successor).find("ferry")).isEmpty();
    site.editor().get(site.at("/api/v1/queries")).problem(403);
    await()
        .atMost(Duration.ofSeconds(30))
        .untilAsserted(() -> assertThat(remainsOf(platform, id)).isEmpty());
    assertThat(lastingRemainsOf(platform, neighbourId)).isEqualTo(neighbours);
    assertThat(new SiteSearch(neighbour).find("timetable")).containsExactly("/");

    successor.search("ferry waiting", "c");
    successor.importQueries("ferry imported,5");
    assertThat(successor.scores("")).containsExactly(entry("ferry imported", 5.0));
  }

  @Test
  void noIndexIsBuiltForADeletedSite(Platform platform, Site site) throws SQLException {
    new SiteSearch(site).pin("ferry", "https://shop.example/tickets");
    int id = Database.idOf(platform, site);
    String ofTheSite = " where site_id = " + id;
    platform.admin().delete("/api/v1/sites/" + site.name()).expect(204);
    try (Connection database = Database.connect(platform)) {
      // The purge takes pins after requests, so it has passed those.
      await()
          .until(() -> Database.column(database, "select 1 from search.pin" + ofTheSite).isEmpty());

      // As an import does that ends after the deletion.
      Database.column(
          database, "insert into search.index_request values (%d, 1, 0) returning 1".formatted(id));

      // A file would have the site purged again, and the request with it.
      String remains =
          "select 'request' from search.index_request%1$s union all select 'file' from search.object%1$s"
              .formatted(ofTheSite);
      await()
          .during(Duration.ofSeconds(5))
          .atMost(Duration.ofSeconds(10))
          .untilAsserted(
              () -> assertThat(Database.column(database, remains)).containsExactly("request"));
      Database.column(database, "delete from search.index_request" + ofTheSite + " returning 1");
    }
  }

  private static void fill(Site site) {
    site.editor()
        .post(
            site.at("/api/v1/business/add"), Map.of("name", "Ferry", "latitude", 1, "longitude", 2))
        .expect(201);
    String code =
        site.editor()
            .post(site.at("/url"), Map.of("url", "https://shop.example/ferry"))
            .expect(201)
            .json()
            .required("code")
            .asString();
    site.visitor().get("/url/" + code).expect(302);
    await()
        .until(() ->
            site.editor().get(site.at("/api/v1/links/" + code)).json().required("visits").asInt()
                == 1);
    site.editor()
        .upload(
            site.at("/api/v1/events/import"),
            "timestamp,client_id,event_name,transaction_id\n2026-03-01,ada,purchase,T1"
                .getBytes(UTF_8))
        .expect(200);
    site.editor()
        .post(
            "/v1beta/properties/" + site.propertyId() + ":runReport",
            """
            {"dateRanges": [{"startDate": "today", "endDate": "today"}], "dimensions": [{"name": "customEvent:deck"}]}\
            """)
        .expect(200);
    site.search("ferry waiting", "a", "b");
    site.editor()
        .with("Prefer", "respond-async")
        .upload(site.at("/api/v1/queries/import?dryRun=true"), "query\nbus".getBytes(UTF_8))
        .expect(202);
    site.importQueries("ferry imported,1,2020-01-01");
    site.importQueries("ferry imported,50");
    site.importQueries("ferry imported,5");
    assertThat(site.suggest("")).containsExactly("ferry imported");
  }

  private static void fillSearch(Site... sites) {
    try (var web =
        new WebServer().on("/", Reply.page("Timetable", "Ferry" + Reply.links("/broken")))) {
      List<SiteSearch> searches = Stream.of(sites).map(SiteSearch::new).toList();
      List<Crawl> crawls =
          searches.stream().map(search -> search.crawl(web, "repeatEvery", "1d")).toList();
      for (SiteSearch search : searches) {
        search.pin("ferry", web.url("/tickets"));
        search.searchAs("zeppelin", "a", "b", "c");
      }
      crawls.forEach(Crawl::done);
      for (SiteSearch search : searches) {
        await().until(() -> !search.list("/api/v1/search/misses").isEmpty());
        await().until(() -> search.site().suggest("timetable").contains("timetable"));
      }
    }
  }

  /// Without what a crawl needs only while it fetches, which goes by itself a little later.
  private static Set<String> lastingRemainsOf(Platform platform, int site) throws SQLException {
    Set<String> stores = remainsOf(platform, site);
    stores.removeAll(Set.of("search.frontier", "search.origin", "search.seen"));
    return stores;
  }

  /// The stores that hold something of a site.
  private static Set<String> remainsOf(Platform platform, int site) throws SQLException {
    var stores = new TreeSet<String>();
    try (Connection database = Database.connect(platform)) {
      for (String table :
          Database.column(
              database,
              "select table_schema || '.' || table_name from information_schema.columns where column_name = 'site_id' and table_name <> 'change'")) {
        stores.addAll(
            Database.column(
                database, "select '" + table + "' from " + table + " where site_id = " + site));
      }
    }
    stores.addAll(topicsWithKeysOf(platform, site));
    Path objects = platform.launched().launcher().dataFolder().server("objects");
    Stream.of(EVENT_FILES, SEARCH_FILES)
        .filter(kind -> Files.exists(objects.resolve(kind + "/" + site)))
        .forEach(stores::add);
    return stores;
  }

  /// The compacted topics, changelogs included, with a live record whose key begins with the site.
  private static Set<String> topicsWithKeysOf(Platform platform, int site) {
    Map<String, Object> settings = KafkaClients.settingsFor(platform);
    settings.put("isolation.level", "read_committed");
    settings.put("fetch.max.wait.ms", 10);
    try (var consumer =
        new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
      List<TopicPartition> partitions =
          consumer.listTopics().values().stream()
              .flatMap(List::stream)
              .filter(partition ->
                  Set.of(SCORES, TRENDS, SIZES).contains(partition.topic())
                      || (partition.topic().endsWith("-changelog")
                          && !partition.topic().contains("deleted-sites")))
              .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
              .toList();
      consumer.assign(partitions);
      consumer.seekToBeginning(partitions);
      Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
      var live = new HashMap<List<Object>, String>();
      while (partitions.stream()
          .anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
        for (var record : consumer.poll(Duration.ofMillis(100))) {
          if (ByteBuffer.wrap(record.key()).getInt() == site) {
            live.compute(
                List.of(record.topic(), record.partition(), ByteBuffer.wrap(record.key())),
                (_, _) -> record.value() == null ? null : record.topic());
          }
        }
      }
      live.values()
          .removeIf(topic -> topic.contains("unpublished")); // It comes and goes by itself.
      return Set.copyOf(live.values());
    }
  }
}
