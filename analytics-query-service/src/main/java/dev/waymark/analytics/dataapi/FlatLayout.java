package dev.waymark.analytics.dataapi;

import com.google.analytics.data.v1beta.MetricAggregation;
import com.google.analytics.data.v1beta.RunReportRequest;
import dev.waymark.analytics.reports.Page;
import dev.waymark.analytics.reports.Period;
import dev.waymark.analytics.reports.Plan;
import dev.waymark.analytics.reports.Reports;
import dev.waymark.analytics.reports.Row;
import dev.waymark.analytics.reports.Table;
import dev.waymark.analytics.terms.Dimension;
import dev.waymark.analytics.terms.Filter;
import dev.waymark.common.failure.InvalidInputException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import java.util.stream.Stream;

/// A plain report, or a real-time one: a page of rows, and perhaps their aggregates.
final class FlatLayout implements Reports.Layout<Sheet> {
  private final Object identity;
  private final Columns columns;
  private final SequencedMap<String, Dimension> keys;

  /// A key for each date range, or one empty key if there is no more than one.
  private final List<List<String>> ranges;

  private final Comparator<Row> order;
  private final Paging paging;
  private final List<MetricAggregation> aggregations;

  FlatLayout(Object identity, RunReportRequest request, Columns columns, List<Period> periods) {
    this.identity = identity;
    this.columns = columns;
    keys = new LinkedHashMap<>(columns.dimensions());
    if (periods.size() > 1) {
      keys.put(Columns.DATE_RANGE, new Dimension.DateRange());
    }
    ranges =
        periods.stream()
            .map(period -> periods.size() > 1 ? List.of(period.name()) : List.<String>of())
            .toList();
    order =
        Orders.read(
            "orderBys",
            request.getOrderBysList(),
            List.copyOf(keys.keySet()),
            columns,
            (field, _) -> {
              throw new InvalidInputException(field, "is only for pivot reports");
            });
    paging = Paging.of("", request.getOffset(), request.getLimit());
    aggregations = Extremes.read("metricAggregations", request.getMetricAggregationsList());
  }

  @Override
  public Object identity() {
    return identity;
  }

  @Override
  public Sheet arrange(Table table, Plan plan) {
    List<Dimension> dimensions = List.copyOf(keys.values());
    int own = columns.dimensions().size();
    var page = new Page(order, paging.offset(), paging.limit());
    var extremes = new Extremes(key -> key.subList(own, key.size()));
    table.forEachRow(dimensions, aggregations.isEmpty() ? page : page.andThen(extremes));

    var sheet = new Sheet(plan, List.copyOf(keys.keySet()), columns);
    sheet.putRows(page.rows());
    sheet.put("rowCount", page.rowCount());
    for (MetricAggregation aggregation : aggregations) {
      Stream<Row> rows =
          aggregation == MetricAggregation.TOTAL
              ? totals(table, dimensions, own)
              : ranges.stream().flatMap(range -> extremes.of(aggregation, range).stream());
      List<String> label = Collections.nCopies(own, Extremes.labelOf(aggregation));
      sheet.putAggregates(
          aggregation.name().toLowerCase(Locale.ROOT) + "s",
          rows.map(row -> row.withKeys(Stream.concat(label.stream(), row.keys().stream()).toList()))
              .toList());
    }
    return sheet;
  }

  @Override
  public int sizeOf(Sheet sheet) {
    return sheet.size();
  }

  /// A range without events has a total too.
  private Stream<Row> totals(Table table, List<Dimension> dimensions, int own) {
    table.keepOnlyShownRows(dimensions);
    var totals = new HashMap<List<String>, Row>();
    table.forEachGroup(
        dimensions.subList(own, dimensions.size()),
        Filter.none(),
        row -> totals.put(row.keys(), row));
    return ranges.stream()
        .map(range ->
            totals.getOrDefault(
                range, new Row(range, new double[columns.metrics().size()], _ -> 0)));
  }
}
