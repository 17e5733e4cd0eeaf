package dev.waymark.analytics.dataapi;

import com.google.analytics.data.v1beta.RunPivotReportRequest;
import com.google.analytics.data.v1beta.RunRealtimeReportRequest;
import com.google.analytics.data.v1beta.RunReportRequest;
import dev.waymark.analytics.cubes.Measure;
import dev.waymark.analytics.reports.Period;
import dev.waymark.analytics.reports.Plan;
import dev.waymark.analytics.reports.Question;
import dev.waymark.analytics.reports.Reports;
import dev.waymark.analytics.store.Day;
import dev.waymark.common.failure.InvalidInputException;
import dev.waymark.common.web.directory.Property;
import dev.waymark.common.web.directory.Site;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Runs one caller's reports on one site, and labels them.
///
/// @param exact from the header `Waymark-Exact`
/// @param isExempt from the site's quota
record Reporter(Reports reports, Site site, Instant now, boolean exact, boolean isExempt) {

  record PlanLabel(
      String source,
      @Nullable String cube,
      long rowsRead,
      boolean cached,
      List<String> provisionalDates) {}

  record SamplingLabel(String samplesReadCount, String samplingSpaceSize) {}

  /// @param unconvertedCurrencies those without a rate, whose amounts were left out
  record Metadata(
      String currencyCode,
      String timeZone,
      @Nullable List<SamplingLabel> samplingMetadatas,
      PlanLabel plan,
      List<Sheet.Approximation> approximations,
      @Nullable List<String> unconvertedCurrencies) {}

  Map<String, Object> run(RunReportRequest request) {
    var columns = new Columns(request, Map.of());
    List<Period> periods = daysOf(request);
    return answer(
        "runReport",
        request,
        columns,
        periods,
        new FlatLayout(Messages.fingerprintOf(request), request, columns, periods));
  }

  Map<String, Object> run(RunPivotReportRequest request) {
    RunReportRequest shared = Messages.asPlainReport(request);
    var columns = new Columns(shared, Map.of());
    return answer(
        "runPivotReport", shared, columns, daysOf(shared), new PivotLayout(request, columns));
  }

  Map<String, Object> run(RunRealtimeReportRequest request) {
    RunReportRequest shared = Messages.asPlainReport(request);
    var columns = new Columns(shared, Periods.realtimeDimensions(now));
    List<Period> periods = Periods.ofMinutes(request.getMinuteRangesList(), now, site.timeZone());
    return answer(
        "runRealtimeReport",
        shared,
        columns,
        periods,
        new FlatLayout(Messages.fingerprintOf(request), shared, columns, periods));
  }

  private List<Period> daysOf(RunReportRequest request) {
    if (request.hasCohortSpec() || request.getComparisonsCount() > 0) {
      throw new InvalidInputException(
          request.hasCohortSpec() ? "cohortSpec" : "comparisons", "is not supported");
    }
    return Periods.ofDays(request.getDateRangesList(), Day.numberOf(now, site.timeZone()));
  }

  private Map<String, Object> answer(
      String kind,
      RunReportRequest request,
      Columns columns,
      List<Period> periods,
      Reports.Layout<Sheet> layout) {
    if (request.getDimensionsCount() + request.getMetricsCount() == 0) {
      throw new InvalidInputException("metrics", "or dimensions must be given");
    }
    if (!request.getProperty().isEmpty()
        && !request.getProperty().equals("properties/" + Property.idOf(site.id()))) {
      throw new InvalidInputException("property", "differs between the path and the body");
    }
    columns.requireCompatible();
    String currency =
        request.getCurrencyCode().isEmpty()
            ? site.property().currency()
            : request.getCurrencyCode().toUpperCase(Locale.ROOT);
    var question =
        new Question(
            site.id(),
            periods,
            List.copyOf(columns.dimensions().values()),
            columns.dimensionFilter(),
            columns.metrics(),
            columns.metricFilter(),
            request.getKeepEmptyRows(),
            ratesInto(currency),
            exact);
    Reports.Answer<Sheet> answer = reports.answer(site, question, layout, isExempt);

    var fields = new LinkedHashMap<>(answer.report().fields());
    fields.put("metadata", labelsOf(answer, question, currency));
    if (request.getReturnPropertyQuota()) {
      fields.put("propertyQuota", answer.quota());
    }
    fields.put("kind", "analyticsData#" + kind);
    return fields;
  }

  private Map<String, Double> ratesInto(String currency) {
    var rates = new HashMap<>(site.property().currencyRates());
    rates.put(site.property().currency(), 1.0);
    Double unit = rates.get(currency);
    if (unit == null) {
      throw new InvalidInputException(
          "currencyCode", "must be the site's currency, or one of its currencyRates");
    }
    rates.replaceAll((_, rate) -> rate / unit);
    return rates;
  }

  private Metadata labelsOf(Reports.Answer<Sheet> answer, Question question, String currency) {
    String cube = answer.plan() instanceof Plan.FromCube from ? from.cube().name() : null;
    boolean hasMoney =
        question.measures().stream().anyMatch(measure -> measure.kind() == Measure.Kind.MONEY);
    List<String> unconverted =
        answer.currencies().stream()
            .filter(code -> hasMoney && !question.rates().containsKey(code))
            .toList();
    List<SamplingLabel> sampling =
        answer.sampling().stream()
            .map(period ->
                new SamplingLabel(Long.toString(period.read()), Long.toString(period.all())))
            .toList();
    return new Metadata(
        currency,
        site.timeZone().getId(),
        sampling.isEmpty() ? null : sampling,
        new PlanLabel(
            cube == null ? "raw" : "cube",
            cube,
            answer.rowsRead(),
            answer.cached(),
            answer.provisionalDays().stream()
                .map(day -> LocalDate.ofEpochDay(day).toString())
                .toList()),
        answer.report().approximations(),
        unconverted.isEmpty() ? null : unconverted);
  }
}
