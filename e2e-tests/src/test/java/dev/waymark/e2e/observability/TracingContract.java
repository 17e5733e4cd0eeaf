package dev.waymark.e2e.observability;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.waymark.e2e.support.Client;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.Site;
import dev.waymark.e2e.support.TraceReceiver;
import dev.waymark.e2e.support.TraceReceiver.Received;
import io.opentelemetry.proto.trace.v1.Status;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/// What a collector gets from a platform, however its services are run.
abstract class TracingContract {

  /// Stands for whatever people write.
  private static final String PRIVATE = "zzprivatezz";

  private final Platform platform;
  private final TraceReceiver receiver;
  private final Site site;
  private final Shop shop;
  private final String traceId = UUID.randomUUID().toString().replace("-", "");
  private final Client tracedAdmin;

  TracingContract(Platform platform, TraceReceiver receiver) {
    this.platform = platform;
    this.receiver = receiver;
    site = platform.newSite();
    shop = new Shop(site);
    tracedAdmin = askingForATrace(platform.admin());
  }

  @Test
  void aSearchIsTracedFromTheGatewayThroughKafkaToTheAggregator() {
    shop.countSearch(tracedAdmin, PRIVATE);
    awaitPath(
        "gateway: countSearch",
        "typeahead-service: countSearch",
        "typeahead-service: send waymark.query-commands.v1",
        "count-aggregator: process waymark.query-commands.v1");
  }

  @Test
  void aProxiedRequestIsTracedFromItsControllerIntoKafka() {
    tracedAdmin.delete(site.at("/api/v1/queries?q=" + PRIVATE)).expect(204);
    awaitPath(
        "gateway: deleteQuery",
        "typeahead-service: http delete /api/v1/queries",
        "typeahead-service: send waymark.query-commands.v1",
        "count-aggregator: process waymark.query-commands.v1");
  }

  @Test
  void aChangeIsTracedThroughTheOutboxToAnotherServicesCache() {
    shop.addBusiness(tracedAdmin, PRIVATE);
    awaitPath(
        "gateway: addBusiness",
        "business-service: http post /api/v1/business/add",
        "business-service: send waymark.places-changes.v1",
        "geo-search-service: process waymark.places-changes.v1");
  }

  @Test
  void aVisitIsTracedThoughItSharesItsRecordWithOthers() {
    String code = shop.shorten(site.editor(), PRIVATE);
    shop.follow(site.visitor(), code);
    shop.follow(tracedAdmin, code);
    awaitPath(
        "gateway: followLink",
        "shortener-service: followLink",
        "shortener-service: send waymark.link-visits.v1",
        "shortener-service: process waymark.link-visits.v1");
    assertNoSpanHolds(code);
  }

  @Test
  void anEventIsTracedUntilItIsStored() {
    shop.collect(tracedAdmin, PRIVATE);
    awaitPath(
        "gateway: collectEvents",
        "analytics-query-service: collectEvents",
        "analytics-query-service: send waymark.events.v1",
        "analytics-query-service: process waymark.events.v1");
  }

  @Test
  void aSuggestionThatMissesTheEdgeCacheIsTracedToItsService() {
    shop.suggest(tracedAdmin, PRIVATE);
    awaitPath("gateway: suggest", "typeahead-service: suggest");
  }

  @Test
  void aRefusalIsNoErrorAndKeepsItsPathAndReasonToItself() {
    tracedAdmin
        .with("tracestate", "note=" + PRIVATE)
        .get(site.at("/api/v1/links/" + PRIVATE))
        .expect(404);
    awaitPath("gateway: getLink", "shortener-service: http get /api/v1/links/{code}");
    assertThat(receiver.spansOf(traceId))
        .noneMatch(received ->
            received.span().getStatus().getCode() == Status.StatusCode.STATUS_CODE_ERROR);
  }

  /// About ten of 500 are drawn. Chance gives over 50, or none of 1,500, less than once in 10^12.
  @Test
  void nobodyButAnAdminCanChooseToBeTraced() {
    for (int i = 0; i < 500; i++) {
      shop.suggest(askingForATrace(site.visitor()), "a");
      shop.suggest(askingForATrace(site.editor()), "a");
      askingForATrace(site.visitor()).get("/images/1/1/none/full.jpg").expect(404);
    }
    // Each service sends its spans in order, so this one comes last.
    tracedAdmin.get(site.at("/api/v1/business")).expect(200);
    awaitPath("gateway: listBusinesses", "business-service: http get /api/v1/business");

    Map<String, Long> counts =
        receiver.spansOf(traceId).stream()
            .collect(groupingBy(TracingContract::labelOf, Collectors.counting()));
    long proxied = counts.getOrDefault("gateway: getImage", 0L);
    assertThat(proxied + counts.getOrDefault("gateway: suggest", 0L)).isBetween(1L, 100L);
    assertThat(
            counts.getOrDefault(
                "business-service: http get /images/{siteId}/{id}/{imageId}/{file}", 0L))
        .isEqualTo(proxied);
  }

  @AfterEach
  void onlyTheGatewayBeginsTracesAndNothingPrivateIsInThem() {
    assertThat(receiver.spans())
        .filteredOn(received -> received.span().getParentSpanId().isEmpty())
        .allMatch(received ->
            received.service().equals("gateway") && !received.span().getName().contains(" "));
    Stream.of(PRIVATE, shop.apiSecret(), platform.launched().adminKey())
        .forEach(this::assertNoSpanHolds);
  }

  private Client askingForATrace(Client client) {
    return client.with("traceparent", "00-" + traceId + "-00000000000000a1-01");
  }

  private void assertNoSpanHolds(String text) {
    assertThat(receiver.spans()).noneMatch(received -> received.span().toString().contains(text));
  }

  /// Waits for spans of which each is the parent of the next.
  private void awaitPath(String... labels) {
    await()
        .atMost(Duration.ofSeconds(60))
        .untilAsserted(() -> {
          List<Received> trace = receiver.spansOf(traceId);
          assertThat(trace.stream().map(last -> pathTo(last, trace))).contains(List.of(labels));
        });
  }

  private static List<String> pathTo(Received last, List<Received> trace) {
    return Stream.iterate(
            last,
            Objects::nonNull,
            child -> trace.stream().filter(child::isChildOf).findAny().orElse(null))
        .map(TracingContract::labelOf)
        .toList()
        .reversed();
  }

  private static String labelOf(Received received) {
    return received.service() + ": " + received.span().getName();
  }
}
