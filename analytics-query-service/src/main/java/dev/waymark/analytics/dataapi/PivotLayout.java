package dev.waymark.analytics.dataapi;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.google.analytics.data.v1beta.MetricAggregation;
import com.google.analytics.data.v1beta.OrderBy;
import com.google.analytics.data.v1beta.Pivot;
import com.google.analytics.data.v1beta.RunPivotReportRequest;
import dev.waymark.analytics.reports.Page;
import dev.waymark.analytics.reports.Plan;
import dev.waymark.analytics.reports.Reports;
import dev.waymark.analytics.reports.Row;
import dev.waymark.analytics.reports.Table;
import dev.waymark.analytics.terms.Condition;
import dev.waymark.analytics.terms.Dimension;
import dev.waymark.analytics.terms.Filter;
import dev.waymark.common.failure.InvalidInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// A pivot report. Each pivot is a small report by its own dimensions, whose page is its header;
/// the rows are those of all the dimensions together that lie under a heading of every pivot.
final class PivotLayout implements Reports.Layout<Sheet> {
  record Heading(List<Sheet.Value> dimensionValues) {}

  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  record Header(List<Heading> pivotDimensionHeaders, int rowCount) {}

  private final RunPivotReportRequest request;
  private final Columns columns;
  private final SequencedMap<String, Dimension> keys;
  private final List<Axis> axes = new ArrayList<>();

  PivotLayout(RunPivotReportRequest request, Columns columns) {
    this.request = request;
    this.columns = columns;
    keys = new LinkedHashMap<>(columns.dimensions());
    keys.put(Columns.DATE_RANGE, new Dimension.DateRange());
    List<String> shown =
        request.getPivotsList().stream()
            .flatMap(pivot -> pivot.getFieldNamesList().stream())
            .toList();
    if (!keys.keySet().containsAll(shown) || Set.copyOf(shown).size() < shown.size()) {
      throw new InvalidInputException(
          "pivots", "must name each of its fieldNames once, and only from " + keys.keySet());
    }
    keys.keySet().retainAll(shown);
    for (int index = 0; index < request.getPivotsCount(); index++) {
      axes.add(new Axis("pivots[" + index + "].", request.getPivots(index)));
    }
    if (axes.stream()
            .mapToDouble(axis -> axis.pivot.getLimit())
            .reduce(1, (one, other) -> one * other)
        > Paging.MAX_LIMIT) {
      throw new InvalidInputException(
          "pivots", "have limits whose product is over " + Paging.MAX_LIMIT);
    }
  }

  @Override
  public Object identity() {
    return Messages.fingerprintOf(request);
  }

  @Override
  public Sheet arrange(Table table, Plan plan) {
    List<Dimension> dimensions = List.copyOf(keys.values());
    table.keepOnlyShownRows(dimensions);
    axes.forEach(axis -> axis.findHeadings(table));
    var rows = new ArrayList<Row>();
    table.forEachRow(
        dimensions,
        row -> {
          axes.forEach(axis -> axis.see(row));
          if (axes.stream().allMatch(axis -> axis.placeOf(row) >= 0)) {
            rows.add(row);
          }
        });
    axes.reversed().forEach(axis -> rows.sort(Comparator.comparingInt(axis::placeOf)));

    var sheet = new Sheet(plan, List.copyOf(keys.keySet()), columns);
    sheet.put("pivotHeaders", axes.stream().map(Axis::header).toList());
    sheet.putRows(rows);
    sheet.putAggregates("aggregates", axes.stream().flatMap(Axis::aggregates).toList());
    return sheet;
  }

  @Override
  public int sizeOf(Sheet sheet) {
    return sheet.size() + axes.stream().mapToInt(axis -> axis.headings.size()).sum();
  }

  /// One pivot.
  private final class Axis {
    final String prefix;
    final Pivot pivot;
    final List<String> names;
    final int[] positions;
    final Paging paging;
    final List<MetricAggregation> aggregations;
    final Extremes extremes = new Extremes(this::ownOf);
    final Map<List<String>, Integer> places = new HashMap<>();
    List<Row> headings = List.of();
    int rowCount;

    Axis(String prefix, Pivot pivot) {
      this.prefix = prefix;
      this.pivot = pivot;
      names = pivot.getFieldNamesList();
      if (names.isEmpty() || pivot.getLimit() == 0) {
        throw new InvalidInputException(
            prefix + (names.isEmpty() ? "fieldNames" : "limit"), "is required");
      }
      positions = names.stream().mapToInt(List.copyOf(keys.keySet())::indexOf).toArray();
      paging = Paging.of(prefix, pivot.getOffset(), pivot.getLimit());
      aggregations =
          Extremes.read(prefix + "metricAggregations", pivot.getMetricAggregationsList());
    }

    void findHeadings(Table table) {
      Comparator<Row> order =
          Orders.read(
              prefix + "orderBys",
              pivot.getOrderBysList(),
              names,
              columns,
              (field, by) -> byColumn(table, field, by));
      var page = new Page(order, paging.offset(), paging.limit());
      table.forEachGroup(
          dimensions(),
          Filter.none(),
          row -> {
            if (request.getKeepEmptyRows() || !row.isEmpty()) {
              page.accept(row);
            }
          });
      headings = page.rows();
      rowCount = page.rowCount();
      headings.forEach(heading -> places.put(heading.keys(), places.size()));
    }

    void see(Row row) {
      if (!aggregations.isEmpty() && placeOf(row) >= 0) {
        extremes.accept(row);
      }
    }

    /// Among the headings, or -1.
    int placeOf(Row row) {
      return places.getOrDefault(ownOf(row.keys()), -1);
    }

    Header header() {
      return new Header(
          headings.stream().map(heading -> new Heading(Sheet.valuesOf(heading.keys()))).toList(),
          rowCount);
    }

    /// For each heading, over all values of the other pivots.
    Stream<Row> aggregates() {
      return aggregations.stream()
          .flatMap(aggregation ->
              headings.stream()
                  .flatMap(heading ->
                      aggregation == MetricAggregation.TOTAL
                          ? Stream.of(heading)
                          : extremes.of(aggregation, heading.keys()).stream())
                  .map(row ->
                      row.withKeys(
                          keys.keySet().stream()
                              .map(name ->
                                  names.contains(name)
                                      ? row.keys().get(names.indexOf(name))
                                      : Extremes.labelOf(aggregation))
                              .toList())));
    }

    private List<Dimension> dimensions() {
      return names.stream().map(name -> requireNonNull(keys.get(name))).toList();
    }

    private List<String> ownOf(List<String> all) {
      return IntStream.of(positions).mapToObj(all::get).toList();
    }

    private Comparator<Row> byColumn(Table table, String field, OrderBy.PivotOrderBy by) {
      int metric = columns.indexOfMetric(field + ".metricName", by.getMetricName());
      Filter<Dimension> column =
          new Filter.All<>(
              by.getPivotSelectionsList().stream()
                  .<Filter<Dimension>>map(selection -> {
                    Dimension dimension = keys.get(selection.getDimensionName());
                    if (dimension == null || by.getPivotSelectionsCount() > keys.size()) {
                      throw new InvalidInputException(
                          field + ".pivotSelections",
                          "must name dimensions of the pivots, once each");
                    }
                    return new Filter.Leaf<>(
                        dimension,
                        new Condition.OneOf(
                            Set.of(selection.getDimensionValue()), /* anyCase= */ false));
                  })
                  .toList());
      var values = new HashMap<List<String>, Double>();
      table.forEachGroup(dimensions(), column, row -> values.put(row.keys(), row.values()[metric]));
      return Comparator.comparingDouble(row -> values.getOrDefault(row.keys(), 0.0));
    }
  }
}
