package dev.waymark.analytics.dataapi;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.waymark.analytics.cubes.Measure;
import dev.waymark.analytics.cubes.Tally;
import dev.waymark.analytics.events.Decimals;
import dev.waymark.analytics.reports.Plan;
import dev.waymark.analytics.reports.Row;
import dev.waymark.analytics.terms.Metric;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/// A report in the Data API's JSON, but for its metadata. It is written once, and may then be
/// cached. As in Google's answers, what is empty or zero is left out.
final class Sheet {
  /// @param relativeStandardError only in a sampled report, where it differs much from row to row
  record Value(String value, @Nullable Double relativeStandardError) {}

  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  record Line(List<Value> dimensionValues, List<Value> metricValues) {}

  record Header(String name, @Nullable String type) {}

  record Approximation(String metric, String kind, double relativeStandardError) {}

  private final Plan plan;
  private final List<Metric> metrics;
  private final int[] visible;
  private final Map<String, Object> fields = new LinkedHashMap<>();
  private final double[] errorSums;
  private final double[] valueSums;
  private int size = 100;

  Sheet(Plan plan, List<String> keyNames, Columns columns) {
    this.plan = plan;
    metrics = columns.metrics();
    visible = columns.visibleMetrics().stream().mapToInt(metrics::indexOf).toArray();
    errorSums = new double[metrics.size()];
    valueSums = new double[metrics.size()];
    put("dimensionHeaders", keyNames.stream().map(name -> new Header(name, null)).toList());
    put(
        "metricHeaders",
        columns.visibleMetrics().stream()
            .map(metric -> new Header(metric.name(), "TYPE_" + metric.type()))
            .toList());
  }

  static List<Value> valuesOf(List<String> keys) {
    return keys.stream().map(key -> new Value(key, null)).toList();
  }

  /// The report's own rows, whose errors are those that it states.
  void putRows(List<Row> rows) {
    put("rows", rows.stream().map(this::lineOf).toList());
    for (int index : visible) {
      if (isApproximate(metrics.get(index))) {
        errorSums[index] =
            rows.stream().mapToDouble(row -> row.errors().applyAsDouble(index)).sum();
        valueSums[index] = rows.stream().mapToDouble(row -> Math.abs(row.values()[index])).sum();
      }
    }
  }

  void putAggregates(String name, List<Row> rows) {
    put(name, rows.stream().map(this::lineOf).toList());
  }

  void put(String name, Object value) {
    if (!value.equals(List.of()) && !value.equals(0)) {
      fields.put(name, value);
    }
  }

  Map<String, Object> fields() {
    return Collections.unmodifiableMap(fields);
  }

  int size() {
    return size;
  }

  /// Each error is the mean of the rows', weighted by their size.
  List<Approximation> approximations() {
    return IntStream.of(visible)
        .filter(index -> isApproximate(metrics.get(index)))
        .mapToObj(index -> {
          double share = valueSums[index] == 0 ? 0 : errorSums[index] / valueSums[index];
          double error = Double.isFinite(share) ? share : 1; // An expression can overflow.
          return plan.isSampled()
              ? new Approximation(
                  metrics.get(index).name(), "sample", valueSums[index] == 0 ? 1 : rounded(error))
              : new Approximation(
                  metrics.get(index).name(), "hll", rounded(Math.max(error, Tally.SKETCH_ERROR)));
        })
        .toList();
  }

  private boolean isApproximate(Metric metric) {
    return plan.isSampled()
        || (plan instanceof Plan.FromCube
            && metric.formula().measures().anyMatch(Measure::isDistinct));
  }

  private Line lineOf(Row row) {
    size += visible.length + row.keys().stream().mapToInt(key -> 1 + key.length() / 64).sum();
    return new Line(
        valuesOf(row.keys()),
        IntStream.of(visible)
            .mapToObj(index -> {
              double value = row.values()[index];
              double error =
                  plan.isSampled()
                      ? row.errors().applyAsDouble(index) / Math.abs(value)
                      : Double.NaN;
              return new Value(
                  Decimals.format(value), Double.isFinite(error) ? rounded(error) : null);
            })
            .toList());
  }

  private static double rounded(double error) {
    return new BigDecimal(error).round(new MathContext(2)).doubleValue();
  }
}
