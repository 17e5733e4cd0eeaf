package dev.waymark.analytics.dataapi;

import com.google.analytics.data.v1beta.MetricAggregation;
import dev.waymark.analytics.reports.Row;
import dev.waymark.common.failure.InvalidInputException;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/// The least and the greatest of each metric, among the rows of each group.
final class Extremes implements Consumer<Row> {
  private final UnaryOperator<List<String>> groupOf;
  private final Map<List<String>, Row[]> least = new HashMap<>();
  private final Map<List<String>, Row[]> greatest = new HashMap<>();

  Extremes(UnaryOperator<List<String>> groupOf) {
    this.groupOf = groupOf;
  }

  /// Refuses the kinds that Google does not support either.
  static List<MetricAggregation> read(String field, List<MetricAggregation> given) {
    if (!EnumSet.of(MetricAggregation.TOTAL, MetricAggregation.MINIMUM, MetricAggregation.MAXIMUM)
        .containsAll(given)) {
      throw new InvalidInputException(field, "supports only TOTAL, MINIMUM and MAXIMUM");
    }
    return given.stream().distinct().toList();
  }

  /// What an aggregate has in place of a dimension's value.
  static String labelOf(MetricAggregation aggregation) {
    return switch (aggregation) {
      case MINIMUM -> "RESERVED_MIN";
      case MAXIMUM -> "RESERVED_MAX";
      default -> "RESERVED_TOTAL";
    };
  }

  @Override
  public void accept(Row row) {
    List<String> group = groupOf.apply(row.keys());
    keep(least.computeIfAbsent(group, _ -> new Row[row.values().length]), row, -1);
    keep(greatest.computeIfAbsent(group, _ -> new Row[row.values().length]), row, 1);
  }

  /// A row whose every metric is that of the group's row with the least, or the greatest.
  Optional<Row> of(MetricAggregation aggregation, List<String> group) {
    return Optional.ofNullable(
            (aggregation == MetricAggregation.MINIMUM ? least : greatest).get(group))
        .map(rows ->
            new Row(
                group,
                IntStream.range(0, rows.length)
                    .mapToDouble(index -> rows[index].values()[index])
                    .toArray(),
                index -> rows[index].errors().applyAsDouble(index)));
  }

  private static void keep(Row[] holders, Row row, int direction) {
    for (int index = 0; index < holders.length; index++) {
      if (holders[index] == null
          || direction * (row.values()[index] - holders[index].values()[index]) > 0) {
        holders[index] = row;
      }
    }
  }
}
