package dev.waymark.e2e.observability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.search.Reply;
import dev.waymark.e2e.search.SiteSearch;
import dev.waymark.e2e.search.WebServer;
import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Contract;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.e2e.support.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/// A real Prometheus scrapes the platform while a shop is used.
@ExtendWith(SharedPlatform.class)
@EnabledIf(value = Prometheus.IS_INSTALLED, disabledReason = Prometheus.MISSING)
class ScrapingTest {

  private static final Pattern LABEL_VALUES = Pattern.compile("label_values\\((.+), (\\w+)\\)");
  private static final Pattern METRIC =
      Pattern.compile("\\b(waymark|jvm|disk|process)_\\w+(\\{[^}]*})?");

  @AutoClose private static Prometheus prometheus;

  @BeforeAll
  static void useEveryProductUntilRatesShow(Platform platform, Site site) throws Exception {
    prometheus = new Prometheus(platform);
    var shop = new Shop(site);
    site.importQueries("tent pegs,5");
    try (var web = new WebServer().on("/", Reply.page("Stoves", "They burn gas"))) {
      new SiteSearch(site).crawl(web).done();
    }
    shop.collect(site.visitor(), "first_call");
    site.editor().post(site.at("/api/v1/analytics/refresh"), "").expect(204);

    var rounds = new AtomicInteger();
    await()
        .atMost(Duration.ofSeconds(90))
        .pollInterval(Duration.ofMillis(500))
        .until(() -> {
          use(shop, site, "round" + rounds.incrementAndGet());
          return prometheus.hasData(
              "count(waymark:sli_burn:rate1h >= 0) == 13 and min(count_over_time(up[1m])) >= 4");
        });
  }

  private static void use(Shop shop, Site site, String novelty) {
    Client visitor = site.visitor();
    shop.suggest(visitor, "tent");
    shop.countSearch(visitor, novelty);
    shop.searchPages(visitor, "gas");
    shop.addBusiness(site.editor(), novelty);
    shop.searchNearby(visitor);
    shop.follow(visitor, shop.shorten(site.editor(), novelty));
    shop.collect(visitor, novelty);
    shop.report(site.editor());
    visitor.get("/url/" + novelty).expect(404);
  }

  @Test
  void everyQueryOfEveryDashboardReturnsData() throws IOException {
    var queries = new ArrayList<String>();
    for (JsonNode dashboard : Monitoring.dashboards()) {
      var variables = new HashMap<>(Map.of("$__rate_interval", "1m", "$__range", "1h"));
      for (JsonNode variable : dashboard.at("/templating/list")) {
        variables.put(
            "$" + variable.required("name").asString(), String.join("|", valuesOf(variable)));
      }
      dashboard.findValuesAsString("expr").forEach(query -> queries.add(fillIn(query, variables)));
    }
    assertThat(queries)
        .hasSizeGreaterThan(100)
        .filteredOn(query -> !prometheus.hasData(query))
        .isEmpty();
  }

  /// The rules' own tests would pass as well on a metric that is misspelled in both.
  @Test
  void everyRuleEvaluatesOnMetricsThatTheServicesHave() {
    List<JsonNode> rules = prometheus.rules();
    assertThat(rules)
        .filteredOn(rule -> !rule.required("health").asString().equals("ok"))
        .isEmpty();
    assertThat(rules)
        .flatMap(rule ->
            METRIC
                .matcher(rule.required("query").asString())
                .results()
                .map(MatchResult::group)
                .toList())
        .isNotEmpty()
        .filteredOn(selector -> !prometheus.hasData(selector))
        .isEmpty();
  }

  @Test
  void everyObjectiveNamesAnOperationAndABucketThatExist() {
    assertThat(prometheus.labelValues("waymark:slo_operation:info", "operation"))
        .isNotEmpty()
        .isSubsetOf(
            Contract.operations().stream()
                .map(operation -> operation.description().required("operationId").asString())
                .toList());
    assertThat(prometheus.labelValues("waymark:slo_operation:info", "le"))
        .isSubsetOf(prometheus.labelValues("waymark_gateway_requests_seconds_bucket", "le"));
  }

  @Test
  void everyInstanceIsFoundWithItsServersAndItsReplicas() {
    assertThat(prometheus.labelValues("waymark_server_reachable", "server"))
        .containsExactlyInAnyOrder("kafka", "object-store", "postgres", "redis", "zookeeper");
    assertThat(prometheus.hasData("count(waymark:bucket_replicas:count == 2) == 64")).isTrue();
    assertThat(prometheus.hasData("ALERTS{alertname='WaymarkWorkloadMissing'}")).isFalse();
  }

  @Test
  void theManualListsEveryMetric() throws IOException {
    String manual = Files.readString(Monitoring.MANUAL);
    assertThat(prometheus.labelValues("{__name__=~'waymark_.+'}", "__name__"))
        .map(name -> name.replaceFirst("_(bucket|count|sum|max)$", ""))
        .isNotEmpty()
        .filteredOn(name -> !manual.contains("`" + name + "`"))
        .isEmpty();
  }

  private static List<String> valuesOf(JsonNode variable) {
    Matcher query = LABEL_VALUES.matcher(variable.required("query").asString());
    assertThat(query.matches()).as("%s asks for a label's values", variable).isTrue();
    List<String> values = prometheus.labelValues(query.group(1), query.group(2));
    assertThat(values).as(query.group()).isNotEmpty();
    return values;
  }

  private static String fillIn(String query, Map<String, String> variables) {
    return Pattern.compile("\\$\\w+")
        .matcher(query)
        .replaceAll(name -> variables.get(name.group()));
  }
}
