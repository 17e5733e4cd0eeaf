package dev.waymark.e2e.analytics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.analytics.data.v1beta.BatchRunPivotReportsRequest;
import com.google.analytics.data.v1beta.BatchRunReportsRequest;
import com.google.analytics.data.v1beta.BetaAnalyticsDataClient;
import com.google.analytics.data.v1beta.BetaAnalyticsDataSettings;
import com.google.analytics.data.v1beta.CheckCompatibilityRequest;
import com.google.analytics.data.v1beta.Compatibility;
import com.google.analytics.data.v1beta.DateRange;
import com.google.analytics.data.v1beta.Dimension;
import com.google.analytics.data.v1beta.DimensionExpression;
import com.google.analytics.data.v1beta.DimensionMetadata;
import com.google.analytics.data.v1beta.DimensionValue;
import com.google.analytics.data.v1beta.Filter;
import com.google.analytics.data.v1beta.FilterExpression;
import com.google.analytics.data.v1beta.Metric;
import com.google.analytics.data.v1beta.MetricAggregation;
import com.google.analytics.data.v1beta.MetricHeader;
import com.google.analytics.data.v1beta.MetricType;
import com.google.analytics.data.v1beta.MetricValue;
import com.google.analytics.data.v1beta.MinuteRange;
import com.google.analytics.data.v1beta.NumericValue;
import com.google.analytics.data.v1beta.OrderBy;
import com.google.analytics.data.v1beta.Pivot;
import com.google.analytics.data.v1beta.PivotHeader;
import com.google.analytics.data.v1beta.Row;
import com.google.analytics.data.v1beta.RunPivotReportRequest;
import com.google.analytics.data.v1beta.RunRealtimeReportRequest;
import com.google.analytics.data.v1beta.RunReportRequest;
import com.google.analytics.data.v1beta.RunReportResponse;
import com.google.api.gax.core.FixedCredentialsProvider;
import com.google.api.gax.rpc.InvalidArgumentException;
import com.google.api.gax.rpc.NotFoundException;
import com.google.api.gax.rpc.PermissionDeniedException;
import com.google.auth.oauth2.AccessToken;
import com.google.auth.oauth2.OAuth2Credentials;
import com.google.protobuf.util.JsonFormat;
import dev.waymark.e2e.support.Platform;
import dev.waymark.e2e.support.SharedPlatform;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/// Google's own client, with nothing changed but its endpoint and its credentials.
@ExtendWith(SharedPlatform.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GoogleClientTest {
  private static final DateRange MARCH =
      DateRange.newBuilder().setStartDate("2026-03-01").setEndDate("2026-03-31").build();

  private Platform platform;
  private Property property;
  private String name;
  private BetaAnalyticsDataClient google;

  @BeforeAll
  void connect(Platform shared) throws IOException {
    platform = shared;
    property = Property.on(platform);
    name = "properties/" + property.id();
    property.load(
        "timestamp,client_id,event_name,country,device_category,value",
        "2026-03-01,ada,purchase,DE,mobile,30",
        "2026-03-02,ada,page_view,DE,desktop,",
        "2026-03-02,bo,page_view,DE,mobile,",
        "2026-03-03,ada,purchase,FR,desktop,10",
        "2026-03-03,cy,page_view,FR,desktop,",
        "2026-03-04,di,page_view,JP,mobile,",
        "2026-04-01,ada,page_view,DE,mobile,");
    google =
        clientWith(
            property.site().editor().headers().get("Authorization").substring("Bearer ".length()));
  }

  @AfterAll
  void close() {
    google.close();
  }

  @Test
  void aReportIsFilteredOrderedPagedAndTotalled() {
    RunReportResponse response =
        google.runReport(
            byCountry()
                .addMetrics(
                    Metric.newBuilder()
                        .setName("perUser")
                        .setExpression("(purchaseRevenue + 2) / totalUsers"))
                .addMetrics(metric("eventCount").setInvisible(true))
                .setMetricFilter(moreThanOne("eventCount"))
                .addOrderBys(
                    OrderBy.newBuilder()
                        .setMetric(OrderBy.MetricOrderBy.newBuilder().setMetricName("perUser")))
                .addAllMetricAggregations(
                    List.of(
                        MetricAggregation.TOTAL,
                        MetricAggregation.MINIMUM,
                        MetricAggregation.MAXIMUM))
                .setOffset(1)
                .setLimit(1)
                .setReturnPropertyQuota(true)
                .build());

    assertThat(linesOf(response.getRowsList())).containsExactly("Germany|2|16");
    assertThat(response.getRowCount()).isEqualTo(2);
    assertThat(linesOf(response.getTotalsList())).containsExactly("RESERVED_TOTAL|3|14");
    assertThat(linesOf(response.getMinimumsList())).containsExactly("RESERVED_MIN|2|6");
    assertThat(linesOf(response.getMaximumsList())).containsExactly("RESERVED_MAX|2|16");
    assertThat(response.getMetricHeadersList())
        .extracting(MetricHeader::getType)
        .containsExactly(MetricType.TYPE_INTEGER, MetricType.TYPE_FLOAT);
    assertThat(response.getMetadata().getCurrencyCode()).isEqualTo("USD");
    assertThat(response.getPropertyQuota().getTokensPerDay().getConsumed()).isEqualTo(1);
  }

  @Test
  void aBatchHasSeveralRangesAndDimensionsOfItsOwn() {
    var place =
        DimensionExpression.newBuilder()
            .setConcatenate(
                DimensionExpression.ConcatenateExpression.newBuilder()
                    .addDimensionNames("month")
                    .addDimensionNames("week")
                    .setDelimiter("-"));
    var upper =
        DimensionExpression.newBuilder()
            .setUpperCase(
                DimensionExpression.CaseExpression.newBuilder().setDimensionName("deviceCategory"));
    var response =
        google.batchRunReports(
            BatchRunReportsRequest.newBuilder()
                .setProperty(name)
                .addRequests(
                    byCountry()
                        .addDateRanges(
                            DateRange.newBuilder()
                                .setStartDate("2026-03-04")
                                .setEndDate("today")
                                .setName("since"))
                        .addMetricAggregations(MetricAggregation.TOTAL))
                .addRequests(
                    byCountry()
                        .clearDimensions()
                        .addDimensions(dimension("when").setDimensionExpression(place))
                        .addDimensions(dimension("device").setDimensionExpression(upper)))
                .build());

    assertThat(linesOf(response.getReports(0).getRowsList()))
        .containsExactly(
            "France|date_range_0|2",
            "Germany|date_range_0|2",
            "Germany|since|1",
            "Japan|date_range_0|1",
            "Japan|since|1");
    assertThat(linesOf(response.getReports(0).getTotalsList()))
        .containsExactly("RESERVED_TOTAL|date_range_0|4", "RESERVED_TOTAL|since|2");
    assertThat(linesOf(response.getReports(1).getRowsList()))
        .containsExactly("03-10|MOBILE|3", "03-10|DESKTOP|2");
  }

  @Test
  void aPivotShowsTheRowsUnderItsHeadings() {
    var byMobile =
        OrderBy.PivotOrderBy.newBuilder()
            .setMetricName("totalUsers")
            .addPivotSelections(
                OrderBy.PivotOrderBy.PivotSelection.newBuilder()
                    .setDimensionName("deviceCategory")
                    .setDimensionValue("mobile"));
    RunPivotReportRequest request =
        RunPivotReportRequest.newBuilder()
            .setProperty(name)
            .addDateRanges(MARCH)
            .addDimensions(dimension("country"))
            .addDimensions(dimension("deviceCategory"))
            .addMetrics(metric("totalUsers"))
            .addPivots(
                Pivot.newBuilder()
                    .addFieldNames("country")
                    .setLimit(2)
                    .addOrderBys(OrderBy.newBuilder().setPivot(byMobile).setDesc(true))
                    .addMetricAggregations(MetricAggregation.TOTAL))
            .addPivots(Pivot.newBuilder().addFieldNames("deviceCategory").setLimit(5))
            .build();

    var response = google.runPivotReport(request);

    assertThat(linesOf(response.getRowsList()))
        .containsExactly("Germany|mobile|2", "Germany|desktop|1", "Japan|mobile|1");
    assertThat(response.getPivotHeadersList())
        .extracting(PivotHeader::getRowCount, PivotHeader::getPivotDimensionHeadersCount)
        .containsExactly(tuple(3, 2), tuple(2, 2));
    assertThat(linesOf(response.getAggregatesList()))
        .containsExactly("Germany|RESERVED_TOTAL|2", "Japan|RESERVED_TOTAL|1");
    assertThat(
            google
                .batchRunPivotReports(
                    BatchRunPivotReportsRequest.newBuilder()
                        .setProperty(name)
                        .addRequests(request)
                        .build())
                .getPivotReportsList())
        .containsExactly(response);
  }

  @Test
  void aPivotOverDateRangesOrdersAndFiltersByEachOfThem() {
    var lately =
        OrderBy.PivotOrderBy.newBuilder()
            .setMetricName("eventCount")
            .addPivotSelections(
                OrderBy.PivotOrderBy.PivotSelection.newBuilder()
                    .setDimensionName("dateRange")
                    .setDimensionValue("late"));
    var request =
        RunPivotReportRequest.newBuilder()
            .setProperty(name)
            .addDateRanges(MARCH.toBuilder().setEndDate("2026-03-02").setName("early"))
            .addDateRanges(MARCH.toBuilder().setStartDate("2026-03-03").setName("late"))
            .addDimensions(dimension("country"))
            .addMetrics(metric("eventCount"))
            .setMetricFilter(moreThanOne("eventCount"))
            .addPivots(
                Pivot.newBuilder()
                    .addFieldNames("country")
                    .setLimit(5)
                    .addOrderBys(OrderBy.newBuilder().setPivot(lately)))
            .addPivots(Pivot.newBuilder().addFieldNames("dateRange").setLimit(2));

    assertThat(linesOf(google.runPivotReport(request.build()).getRowsList()))
        .containsExactly("Germany|early|3", "France|late|2");
  }

  @Test
  void anExpressionWhoseErrorOverflowsIsAnswered() {
    Metric.Builder huge =
        metric("huge").setExpression("totalUsers" + "*999999999999999999".repeat(9));

    assertThat(google.runReport(byCountry().addMetrics(huge).build()).getRowsList()).isNotEmpty();
  }

  @Test
  void aRealTimeReportHasTheLastHalfHour() throws IOException {
    Property live = Property.on(platform);
    for (int minutes : List.of(0, 10, 45)) {
      live.collect(
              "{'client_id': 'c%d', 'timestamp_micros': %d000, 'events': [{'name': 'scroll'}]}"
                  .formatted(
                      minutes, Instant.now().minus(Duration.ofMinutes(minutes)).toEpochMilli()))
          .expect(204);
    }
    live.refresh();
    var request =
        RunRealtimeReportRequest.newBuilder()
            .setProperty("properties/" + live.id())
            .addMetrics(metric("activeUsers"));

    try (BetaAnalyticsDataClient admin = clientWith(platform.launched().adminKey())) {
      assertThat(linesOf(admin.runRealtimeReport(request.build()).getRowsList()))
          .containsExactly("2");
      var doubled = request.clone().addMetrics(metric("twice").setExpression("2*activeUsers"));
      assertThat(linesOf(admin.runRealtimeReport(doubled.build()).getRowsList()))
          .containsExactly("2|4");
      request
          .addDimensions(dimension("minutesAgo"))
          .addMinuteRanges(MinuteRange.newBuilder().setStartMinutesAgo(20).setEndMinutesAgo(5));
      assertThat(linesOf(admin.runRealtimeReport(request.build()).getRowsList()))
          .singleElement()
          .isIn("10|1", "11|1");
    }
  }

  /// The client passes over fields that it does not know, so this parses the answers strictly too.
  @Test
  void everyDimensionAndMetricThatIsListedCanBeAskedFor() throws IOException {
    var metadata = google.getMetadata(name + "/metadata");
    assertThat(metadata.getDimensionsList()).hasSize(28);
    assertThat(metadata.getMetricsList()).hasSize(22);

    for (int index = 0; index < metadata.getDimensionsCount(); index++) {
      DimensionMetadata dimension = metadata.getDimensions(index);
      var compatible =
          google
              .checkCompatibility(
                  CheckCompatibilityRequest.newBuilder()
                      .setProperty(name)
                      .addDimensions(dimension(dimension.getApiName()))
                      .setCompatibilityFilter(Compatibility.COMPATIBLE)
                      .build())
              .getMetricCompatibilitiesList();
      assertThat(compatible).hasSize(dimension.getApiName().equals("itemName") ? 11 : 22);
      Report report =
          property
              .report(
                  dimension.getApiName(),
                  compatible.get(index % compatible.size()).getMetricMetadata().getApiName())
              .with("'returnPropertyQuota': true, 'metricAggregations': ['TOTAL']");
      JsonNode answer = report.json();
      assertThat(answer.at("/metadata/plan/source").asString()).isEqualTo("cube");
      assertThat(report.exact().rows()).isEqualTo(Report.linesOf(answer.path("rows")));
      answer.withObjectProperty("metadata").remove(List.of("plan", "approximations"));
      JsonFormat.parser().merge(answer.toString(), RunReportResponse.newBuilder());
    }
  }

  @Test
  void refusalsAreTheClientsOwnExceptions() {
    assertThatThrownBy(() -> google.runReport(byCountry().addDimensions(dimension("city")).build()))
        .isInstanceOf(InvalidArgumentException.class)
        .hasStackTraceContaining("not a supported dimension");
    assertThatThrownBy(() -> google.runReport(byCountry().setProperty("properties/5").build()))
        .isInstanceOf(NotFoundException.class);
    assertThatThrownBy(() ->
            google.runReport(
                byCountry()
                    .setProperty("properties/" + platform.defaultSite().propertyId())
                    .build()))
        .isInstanceOf(PermissionDeniedException.class);
    assertThat(
            property.report("", "sessions").by(platform.visitor()).refusal(401, "UNAUTHENTICATED"))
        .contains("needs a key");
  }

  private BetaAnalyticsDataClient clientWith(String key) throws IOException {
    return BetaAnalyticsDataClient.create(
        BetaAnalyticsDataSettings.newHttpJsonBuilder()
            .setEndpoint(platform.launched().url().toString())
            .setCredentialsProvider(
                FixedCredentialsProvider.create(
                    OAuth2Credentials.create(AccessToken.newBuilder().setTokenValue(key).build())))
            .build());
  }

  private RunReportRequest.Builder byCountry() {
    return RunReportRequest.newBuilder()
        .setProperty(name)
        .addDateRanges(MARCH)
        .addDimensions(dimension("country"))
        .addMetrics(metric("totalUsers"));
  }

  private static FilterExpression.Builder moreThanOne(String metric) {
    return FilterExpression.newBuilder()
        .setFilter(
            Filter.newBuilder()
                .setFieldName(metric)
                .setNumericFilter(
                    Filter.NumericFilter.newBuilder()
                        .setOperation(Filter.NumericFilter.Operation.GREATER_THAN)
                        .setValue(NumericValue.newBuilder().setInt64Value(1))));
  }

  private static Dimension.Builder dimension(String name) {
    return Dimension.newBuilder().setName(name);
  }

  private static Metric.Builder metric(String name) {
    return Metric.newBuilder().setName(name);
  }

  private static List<String> linesOf(List<Row> rows) {
    return rows.stream()
        .map(row ->
            Stream.concat(
                    row.getDimensionValuesList().stream().map(DimensionValue::getValue),
                    row.getMetricValuesList().stream().map(MetricValue::getValue))
                .collect(joining("|")))
        .toList();
  }
}
