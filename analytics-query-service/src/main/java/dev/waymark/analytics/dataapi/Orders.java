package dev.waymark.analytics.dataapi;

import com.google.analytics.data.v1beta.OrderBy;
import com.google.common.collect.Comparators;
import dev.waymark.analytics.reports.Row;
import dev.waymark.analytics.terms.Condition;
import dev.waymark.analytics.terms.Dimension;
import dev.waymark.common.failure.InvalidInputException;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;

/// Reads a request's `orderBys`.
final class Orders {
  private static final int MAX_ORDERS = 20;

  private Orders() {}

  /// With none given, the first metric decides, highest first. The keys break ties, so that pages
  /// never overlap.
  ///
  /// @param keyNames of the rows' keys
  /// @param byPivot orders by a column of a pivot; it is given the order's place in the request
  static Comparator<Row> read(
      String field,
      List<OrderBy> given,
      List<String> keyNames,
      Columns columns,
      BiFunction<String, OrderBy.PivotOrderBy, Comparator<Row>> byPivot) {
    if (given.size() > MAX_ORDERS) {
      throw new InvalidInputException(field, "must have at most " + MAX_ORDERS + " entries");
    }
    Comparator<Row> order = given.isEmpty() ? byMetric(0).reversed() : (_, _) -> 0;
    for (int index = 0; index < given.size(); index++) {
      String place = field + "[" + index + "]";
      OrderBy by = given.get(index);
      Comparator<Row> next =
          switch (by.getOneOrderByCase()) {
            case METRIC ->
                byMetric(
                    columns.indexOfMetric(
                        place + ".metric.metricName", by.getMetric().getMetricName()));
            case DIMENSION -> byKey(place + ".dimension", by.getDimension(), keyNames);
            case PIVOT -> byPivot.apply(place + ".pivot", by.getPivot());
            case ONEORDERBY_NOT_SET ->
                throw new InvalidInputException(place, "needs metric, dimension or pivot");
          };

      order = order.thenComparing(by.getDesc() ? next.reversed() : next);
    }
    return order.thenComparing(Row::keys, Comparators.lexicographical(Orders::byCodePoints));
  }

  private static Comparator<Row> byMetric(int index) {
    return Comparator.comparingDouble(row -> row.values()[index]);
  }

  private static Comparator<Row> byKey(
      String field, OrderBy.DimensionOrderBy by, List<String> keyNames) {
    int index = keyNames.indexOf(by.getDimensionName());
    if (index < 0) {
      throw new InvalidInputException(field + ".dimensionName", "must be one of " + keyNames);
    }
    Comparator<String> values =
        switch (by.getOrderType()) {
          case ALPHANUMERIC, ORDER_TYPE_UNSPECIFIED -> Orders::byCodePoints;
          case CASE_INSENSITIVE_ALPHANUMERIC ->
              Comparator.comparing(
                  value -> Dimension.inCase(value, /* upper= */ false), Orders::byCodePoints);
          case NUMERIC ->
              Comparator.comparingDouble(value -> {
                double number = Condition.Between.numberIn(value);
                return Double.isNaN(number) ? Double.NEGATIVE_INFINITY : number;
              });
          case UNRECOGNIZED ->
              throw new InvalidInputException(field + ".orderType", "is not a known one");
        };
    return Comparator.comparing(row -> row.keys().get(index), values);
  }

  /// [String#compareTo] would put an emoji ahead of `ｚ`.
  private static int byCodePoints(String one, String other) {
    for (int index = 0; index < Math.min(one.length(), other.length()); index++) {
      if (one.charAt(index) != other.charAt(index)) {
        return Integer.compare(one.codePointAt(index), other.codePointAt(index));
      }
    }
    return Integer.compare(one.length(), other.length());
  }
}
