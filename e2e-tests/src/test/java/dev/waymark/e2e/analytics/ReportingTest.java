package dev.waymark.e2e.analytics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import dev.waymark.launcher.harness.CommandResult;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/// Inputs that analytics products are known to get wrong.
@ExtendWith(SharedPlatform.class)
class ReportingTest {
  private static final String PLAIN = "timestamp,client_id,event_name";
  private static final String SALES = PLAIN + ",transaction_id,value,currency";

  @Test
  void lastWeeksNewsletterIsAHandfulOfRowsOfTwoCubes(Platform platform) {
    Property property = Property.on(platform);
    var lines = new ArrayList<>(List.of(PLAIN + ",source,medium,transaction_id,value"));
    for (int day = 1; day <= 7; day++) {
      for (String source : List.of("newsletter", "google", "poster")) {
        lines.add("2026-03-0%d 10:00,%s-regular,page_view,%2$s,email,,".formatted(day, source));
        lines.add("2026-03-0%d 11:00,%s-%1$d,page_view,%2$s,print,,".formatted(day, source));
        lines.add("2026-03-0%d 10:05,%s-regular,purchase,,,%2$s%1$d,10.10".formatted(day, source));
      }
    }
    property.load(lines.toArray(String[]::new));

    JsonNode visitors =
        property
            .report("", "totalUsers,keyEvents,purchaseRevenue")
            .where("sessionSource", "newsletter")
            .days("2026-03-01", "2026-03-07")
            .json();
    JsonNode buyers =
        property
            .report("", "totalUsers")
            .where("sessionSource", "newsletter")
            .where("eventName", "purchase")
            .days("2026-03-01", "2026-03-07")
            .json();

    assertThat(Report.linesOf(visitors.get("rows"))).containsExactly("8|7|70.7");
    assertThat(visitors.at("/metadata/plan"))
        .hasToString(
            "{\"source\":\"cube\",\"cube\":\"traffic_source\",\"rowsRead\":7,\"cached\":false,\"provisionalDates\":[]}");
    assertThat(visitors.at("/metadata/approximations"))
        .hasToString(
            "[{\"metric\":\"totalUsers\",\"kind\":\"hll\",\"relativeStandardError\":0.0081}]");
    assertThat(Report.linesOf(buyers.get("rows"))).containsExactly("1");
    assertThat(buyers.at("/metadata/plan/cube").asString()).isEqualTo("source_event");
    assertThat(buyers.at("/metadata/plan/rowsRead").asInt()).isEqualTo(7);
  }

  @Test
  void anExpressionMayNameTheRequestsOwnMetricsAndDimensions(Platform platform) {
    Property property = Property.on(platform);
    property.load(
        PLAIN + ",country",
        "2026-03-01 10:00,ada,page_view,DE",
        "2026-03-01 10:01,ada,page_view,DE");

    Report report =
        property
            .report("", "")
            .with(
                """
                'metrics': [{'name': 'tripled', 'expression': '3 * both'}, {'name': 'both', 'expression': 'eventCount + sessions', 'invisible': true}],
                'dimensions': [{'name': 'joined', 'dimensionExpression': {'concatenate': {'dimensionNames': ['loud', 'eventName'], 'delimiter': '/'}}},
                               {'name': 'loud', 'dimensionExpression': {'upperCase': {'dimensionName': 'country'}}}]
                """);

    assertThat(report.rows()).containsExactly("GERMANY/page_view|GERMANY|9");
  }

  @Test
  void usersAndRatesDoNotAddUp(Platform platform) {
    Property property = Property.on(platform);
    property.load(
        PLAIN + ",country",
        "2026-03-01 10:00,ada,page_view,DE",
        "2026-03-02 10:00,ada,page_view,france");

    JsonNode report =
        property
            .report("date,country", "totalUsers,bounceRate")
            .with("'metricAggregations': ['TOTAL']")
            .json();

    assertThat(Report.linesOf(report.get("rows")))
        .containsExactly("20260301|Germany|1|1", "20260302|France|1|1");
    assertThat(Report.linesOf(report.get("totals")))
        .containsExactly("RESERVED_TOTAL|RESERVED_TOTAL|1|1");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void midnightEndsNoSessionWhicheverSideArrivesFirst(boolean backwards, Platform platform) {
    Property property = Property.on(platform);
    List<String> events =
        List.of("2026-03-01 23:55,ada,page_view,poster", "2026-03-02 00:05,ada,page_view,");
    (backwards ? events.reversed() : events)
        .forEach(event -> property.load(PLAIN + ",source", event));

    assertThat(property.report("", "sessions,newUsers,averageSessionDuration").rows())
        .containsExactly("1|1|600");
    assertThat(property.report("date,sessionSource", "sessions,engagedSessions").rows())
        .containsExactly("20260301|poster|1|1", "20260302|poster|1|1");
  }

  @Test
  void daysAndHoursAreThoseOfTheSitesZone(Platform platform) {
    Property madrid = Property.on(platform, Map.of("timeZone", "Europe/Madrid"));
    Stream<String> hourly =
        Stream.of("2026-03-28T23:00:00Z", "2026-10-24T22:00:00Z")
            .flatMap(midnight ->
                IntStream.range(0, 26)
                    .mapToObj(hour ->
                        Instant.parse(midnight).plus(Duration.ofHours(hour)) + ",ada,tick"));
    madrid.load(
        Stream.concat(Stream.of(PLAIN, "2026-06-01 00:00:00,ada,tick"), hourly)
            .toArray(String[]::new));

    assertThat(madrid.report("date", "eventCount").rows())
        .containsExactlyInAnyOrder(
            "20260329|23", "20260330|3", "20260601|1", "20261025|25", "20261026|1");
    assertThat(madrid.report("dateHour", "eventCount").where("hour", "02").rows())
        .containsExactly("2026102502|2", "2026033002|1");

    ZoneId zone = ZoneId.of("Asia/Kamchatka");
    Property east = Property.on(platform, Map.of("timeZone", zone.getId()));
    LocalDate yesterday = LocalDate.now(zone).minusDays(1);
    east.load(
        PLAIN,
        yesterday + " 00:00,ada,tick",
        yesterday + " 23:59,ada,tick",
        yesterday.minusDays(1) + " 23:59,ada,tick",
        yesterday.plusDays(1) + " 00:00,ada,tick");
    assertThat(east.report("", "eventCount").days("yesterday", "yesterday").rows())
        .containsExactly("2");
  }

  @Test
  void aBackdatedEventIsNotHiddenByTheCache(Platform platform) {
    Property property = Property.on(platform);
    Instant earlier = Instant.now().minus(Duration.ofHours(50));
    property.load(PLAIN, earlier + ",ada,page_view");
    Report report = property.report("", "eventCount");
    assertThat(report.rows()).containsExactly("1");
    assertThat(report.json().at("/metadata/plan/cached").asBoolean()).isTrue();

    property
        .collect(
            "{'client_id': 'bo', 'timestamp_micros': %d000, 'events': [{'name': 'page_view'}]}"
                .formatted(earlier.toEpochMilli()))
        .expect(204);
    property.refresh();

    assertThat(report.rows()).containsExactly("2");
  }

  @Test
  void aTransactionCountsOnceHoweverItIsRepeated(Platform platform) {
    Property property = Property.on(platform);
    property.load(
        SALES,
        "2026-03-01 23:59,ada,purchase,T1,10,",
        "2026-03-01 23:59:30,ada,purchase,T1,10,",
        "2026-03-01 12:00,cy,purchase,,1,",
        "2026-03-01 12:01,cy,purchase,,1,");
    property.load(
        SALES, "2026-03-02 00:01,ada,purchase,T1,10,", "2026-05-01 10:00,bo,purchase,T1,10,");

    assertThat(
            property
                .report("date", "transactions,purchaseRevenue,keyEvents,eventCount,totalPurchasers")
                .rows())
        .containsExactly("20260301|3|12|3|3|2");
  }

  @Test
  void sourcesDifferingInCaseAreOneRow(Platform platform) {
    Property property = Property.on(platform);
    property.load(
        PLAIN + ",source,page_location",
        "2026-03-01,ada,page_view,LinkedIn,",
        "2026-03-01,bo,page_view,,https://shop.example/?utm_source=linkedin");

    assertThat(property.report("sessionSource,sessionDefaultChannelGroup", "sessions").rows())
        .containsExactly("linkedin|Organic Social|2");
  }

  @Test
  void currenciesAreConvertedOrLeftOutAndNamed(Platform platform) {
    Property property = Property.on(platform, Map.of("currency", "EUR"));
    property.load(SALES, "2026-03-01,ada,purchase,T1,10,eur", "2026-03-01,bo,purchase,T2,1000,JPY");
    Report revenue = property.report("", "purchaseRevenue");

    assertThat(revenue.rows()).containsExactly("10");
    assertThat(revenue.json().at("/metadata/unconvertedCurrencies")).hasToString("[\"JPY\"]");

    platform
        .admin()
        .patch(
            "/api/v1/sites/" + property.site().name(),
            Map.of("currencyRates", Map.of("JPY", 0.00625)))
        .expect(200);
    property.refresh();

    assertThat(revenue.rows()).containsExactly("16.25");
    assertThat(revenue.json().get("metadata").has("unconvertedCurrencies")).isFalse();
    assertThat(revenue.exact().with("'currencyCode': 'JPY'").rows()).containsExactly("2600");
  }

  /// More paths than a cube holds. `-Dwaymark.test.paths=1000000` takes longer, and the same
  /// course.
  @Test
  void aLongTailOfPagesKeepsItsTotalsAndStaysReachable(Platform platform) {
    int paths = Integer.getInteger("waymark.test.paths", 25_000);
    Property property = Property.on(platform);
    property.load(
        Stream.concat(
                Stream.of(PLAIN + ",page_location"),
                IntStream.range(0, paths)
                    .mapToObj(path -> "2026-03-01,c%d,page_view,/%07d".formatted(path % 100, path)))
            .toArray(String[]::new));

    JsonNode tail =
        property
            .report("pagePath", "screenPageViews")
            .exact()
            .with("'metricAggregations': ['TOTAL'], 'offset': " + (paths - 1))
            .json();

    assertThat(Report.linesOf(tail.get("rows"))).containsExactly("/%07d|1".formatted(paths - 1));
    assertThat(tail.get("rowCount").asInt()).isEqualTo(paths);
    assertThat(Report.linesOf(tail.get("totals"))).containsExactly("RESERVED_TOTAL|" + paths);
    assertThat(property.report("", "screenPageViews").rows()).containsExactly("" + paths);
    assertThat(
            property
                .report("pagePath", "screenPageViews")
                .with("'limit': 1")
                .json()
                .at("/metadata/plan/source")
                .asString())
        .isEqualTo("raw");
  }

  /// Backtracking would take longer than the client waits, or than the sun lasts.
  @Test
  void aPatternThatWouldBacktrackDoesNot(Platform platform) {
    Property property = Property.on(platform);
    property.load(
        PLAIN + ",page_location",
        "2026-03-01,ada,page_view,/" + "a".repeat(5_000) + "!",
        "2026-03-01,ada,page_view,/aa");
    Report report =
        property
            .report("pagePath", "eventCount")
            .with(
                "'dimensionFilter': {'filter': {'fieldName': 'pagePath', 'stringFilter': {'matchType': 'PARTIAL_REGEXP', 'value': '(a+)+$'}}}");

    assertThat(report.rows()).containsExactly("/aa|1");
    assertThat(report.exact().rows()).containsExactly("/aa|1");
    for (String vast : List.of("(a{40}){40}", "((a{1000}){1000}){1000}")) {
      report.with(
          "'dimensionFilter': {'filter': {'fieldName': 'pagePath', 'stringFilter': {'matchType': 'PARTIAL_REGEXP', 'value': '"
              + vast
              + "'}}}");
      assertThat(report.refusal(400, "INVALID_ARGUMENT")).contains("RE2");
    }
  }

  @Test
  void aReportAsCsvKeepsTextAsTextAndNumbersAsNumbers(Platform platform) throws Exception {
    Property property = Property.on(platform);
    property.load(
        PLAIN + ",page_title,value",
        "2026-03-01,ada,refund,=1+1,5",
        "2026-03-01,ada,purchase,Other,7");

    CommandResult result =
        platform
            .launched()
            .launcher()
            .with("WAYMARK_KEY", platform.launched().adminKey())
            .run(
                "report",
                "--csv",
                "-d",
                "pageTitle",
                "-m",
                "purchaseRevenue",
                "-f",
                "eventName!=purchase",
                "--from",
                "2026-01-01",
                "--site",
                property.site().name(),
                "--url",
                platform.launched().url().toString());

    assertThat(result.output())
        .as(result.errors())
        .isEqualTo("pageTitle,purchaseRevenue\n'=1+1,-5\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'dimensions': [{'name': 'city'}]                                      | dimensions[0].name names 'city', which is not a supported dimension
          'metrics': [{'name': 'adCost'}]                                       | not a supported metric
          'metrics': [{'name': 'x', 'expression': 'sessions /'}]                | metrics[0].expression ends where
          'metrics': [{'name': 'x', 'expression': 'x + 1'}]                     | with the expressions that it names
          'dimensions': [{'name': 'itemName'}]                                  | incompatible with itemName
          'dimensions': [{'name': 'customEvent:a b'}]                           | not a supported dimension
          'cohortSpec': {}                                                      | cohortSpec is not supported
          'dateRanges': []                                                      | dateRanges must have from 1 to 4
          'dateRanges': [{'startDate': '2026-02-30', 'endDate': 'today'}]       | startDate must be a date
          'dateRanges': [{'startDate': 'today', 'endDate': 'yesterday'}]        | must not be after endDate
          'limit': -1                                                           | limit must be positive
          'orderBys': [{'metric': {'metricName': 'sessions'}}]                  | not among the request's metrics
          'currencyCode': 'CHF'                                                 | currencyCode must be
          'metricAggregations': [17]                                            | supports only
          'dimensionz': []                                                      | Cannot find field: dimensionz
          'metricFilter': {'filter': {'fieldName': 'country', 'emptyFilter': {}}} | not a supported metric
          'dimensionFilter': {'filter': {'fieldName': 'country', 'stringFilter': {'matchType': 5, 'value': '(?=a)'}}} | RE2
          """)
  void whatCannotBeAnsweredIsRefusedByName(String fields, String message, Platform platform) {
    assertThat(
            Property.on(platform)
                .report("", "eventCount")
                .with(fields)
                .refusal(400, "INVALID_ARGUMENT"))
        .contains(message);
  }
}
